"""Kapalı matrislerle işlemlerin Python kodu: her biri, sütunlar üzerinde bir döngüdür."""

from collections.abc import Iterator

from ..sayilar.vekil import Bicim
from .plan import Atama, Ifade, Plan
from .python_bellek import Degiskenler
from .python_ifade import Ogeler, demet, ic_ice, icerde, topla


def carpim(d: Degiskenler, hedef: list[str], M: int, x: int) -> Iterator[str]:
    """Mᵀ x: her sütun, sonucun bir öğesini verir."""
    vektor = d.adlar(x)
    ogeler, carpanlar = d.geciciler("a", len(vektor)), d.geciciler("c", len(vektor))
    yield f"liste, {demet(carpanlar)} = [], {demet(vektor)}"
    yield f"for {demet(ogeler)} in {d.adlar(M)[0]}:"
    yield from icerde(
        [*topla("t", list(map("{} * {}".format, ogeler, carpanlar))), "liste.append(t)"]
    )
    yield f"{demet(hedef)} = liste"


def toplam(d: Degiskenler, hedef: str, ilk: str, M: int | Ifade, bicim: Bicim) -> Iterator[str]:
    """M'nin öğelerinin, M bir ifadeyse bir matrisin karelerinin, satır satır toplamı."""
    terimler = ogeler = d.geciciler("a", bicim[1])
    if isinstance(M, Ifade):
        M, terimler = M.girdiler[0], [f"{a} * {a}" for a in ogeler]
    yield f"{hedef} = {ilk}"
    yield f"for {demet(ogeler)} in zip(*{d.adlar(M)[0]}):"
    yield from icerde(list(topla(hedef, [hedef, *terimler])))


def oge_oge(d: Degiskenler, plan: Plan, atama: Atama) -> Iterator[str]:
    """Sonucu kapalı bir matris olan öğe öğe atama."""
    (hedef,), (satir, sutun) = d.adlar(atama.hedef), plan.bicimler[atama.hedef]
    if plan.kopya_mi(atama):
        yield f"{hedef} = list({d.adlar(atama.ifade.girdiler[0])[0]})"
        return
    donenler: dict[str, str] = {}  # döngünün dolaştıkları ve değişkenleri
    hazirlik: list[str] = []

    def ogeler(ifade: int | Ifade, yatay: bool) -> Ogeler:
        if isinstance(ifade, Ifade):
            return ic_ice(ifade, ogeler)
        adlar = d.adlar(ifade)
        if d.kapali(ifade):
            sira = [*donenler, adlar[0]].index(adlar[0])
            donenler[adlar[0]] = demet(yeniler := d.geciciler("a" + "_" * sira, satir))
        elif yatay:
            sira = [*donenler, demet(adlar)].index(demet(adlar))
            (donenler[demet(adlar)],) = yeniler = d.geciciler("b" + "_" * sira, 1)
        else:  # her sütunda okunacak: hızlı değişkenlere alınır
            yeniler = d.geciciler("c" + "_" * len(hazirlik), len(adlar))
            hazirlik.append(f"{demet(yeniler)} = {demet(adlar)}")
        return Ogeler(yeniler * (satir // len(yeniler)))

    metin = f"[{', '.join(ogeler(atama.ifade, False).metinler)}]"
    yield from hazirlik
    if not donenler:
        yield f"{hedef} = [{metin}] * {sutun}"
        return
    if hedef not in donenler:
        yield f"{hedef} = [()] * {sutun}"
    degiskenler = donenler.values()
    yield f"for j, {', '.join(degiskenler)} in zip(range({sutun}), {', '.join(donenler)}):"
    yield f" {hedef}[j] = {metin}"


def ekleyici(satir: int, adet: int) -> str:
    """Kapalı bir matrise ``adet`` dış çarpımı sırayla ekleyen işlevin kaynağı."""
    ogeler, saglar = [f"a{i}" for i in range(satir)], [f"h{t}" for t in range(adet)]
    soller = [[f"g{t}_{i}" for i in range(satir)] for t in range(adet)]
    terimler = [[f"{g} * {h}" for g in sol] for sol, h in zip(soller, saglar, strict=True)]
    return f"""def calistir(M, soller, saglar):
 {" = ".join(saglar)} = 0.0
 {demet(list(map(demet, soller)))} = soller
 for j, {demet(ogeler)}, {", ".join(saglar)} in zip(range(len(M)), M, *saglar):
  M[j] = [{", ".join(map(" + ".join, zip(ogeler, *terimler, strict=True)))}]"""
