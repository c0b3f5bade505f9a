"""Python'da her çarpma pahalıdır; burada, sonucu değiştirmeden atlanabilecek olanlar bulunur.

Sıfırla çarpımı atlamak iki şeyi değiştirebilir. İlki, sıfır çıkan bir değerin işaretidir; bu yüzden
yalnızca, sonuçları o işarete bağlı olmayan programlarda atlanır. İkincisi 0 × ∞ = NaN'dır; bu
yüzden yalnızca, öteki çarpanın taşması sonuçlarda zaten görülecekse atlanır.
"""

from collections import Counter

from .plan import Atama, Dongu, Ifade, Plan, atamalar, okunanlar
from .program import CARPIMLAR, Program


def durumla_carpimlar(program: Program) -> set[int]:
    """Bir ağırlığın, taşınan bir vektörle çarpımları. Durum, ilk adımda çoğu kez sıfırdır."""
    if not program.isaretsiz_sifir:
        return set()
    islemler = program.islemler

    def agirlik_mi(no: int) -> bool:
        ad, girdiler, _, _ = islemler[no]
        return ad == "girdi" or (ad in ("tasinan", "devrik") and agirlik_mi(girdiler[0]))

    return {
        no
        for no, (ad, girdiler, _, _) in enumerate(islemler)
        if ad in CARPIMLAR and agirlik_mi(girdiler[0]) and islemler[girdiler[1]].ad == "tasinan"
    }


def birikenler(program: Program, plan: Plan) -> set[int]:
    """Bir yanlılığın gradyanına olduğu gibi eklenen vektörler; taşarlarsa yanlılık da taşar."""
    if not program.isaretsiz_sifir:
        return set()
    islemler = program.islemler
    okunma = Counter(no for islem in islemler if islem.ad != "sonuc" for no in islem.girdiler)
    return {
        girdi
        for eski, yeni in plan.yenisi.items()
        if islemler[yeni].ad == "+" and eski in islemler[yeni].girdiler and okunma[eski] == 1
        for girdi in islemler[yeni].girdiler
    }


def eklenen_dis_carpim(plan: Plan, atama: Atama) -> tuple[int, int] | None:
    """Atama M += g hᵀ ise g ile h."""
    match atama.ifade:
        case Ifade("+", (int(M), Ifade("dis", (int(g), int(h))))):
            if plan.yer[M] == plan.yer[atama.hedef]:
                return g, h
    return None


def ertelenebilenler(plan: Plan, dongu: Dongu) -> list[int]:
    """Gövdede yalnızca bir dış çarpım eklenen matrisler; eklemeler döngünün ardına kalabilir."""
    anilma = Counter(
        plan.yer[no]
        for atama in atamalar(dongu.govde)
        if not plan.gereksiz(atama)
        for no in (atama.hedef, *okunanlar(atama.ifade))
    )
    return [
        atama.hedef
        for atama in atamalar(dongu.govde)
        if eklenen_dis_carpim(plan, atama) and anilma[plan.yer[atama.hedef]] == 2
    ]


def sayacin_tek_isi(plan: Plan, dongu: Dongu) -> Atama | None:
    """Sayaç yalnızca bir çizelgenin satırını seçiyorsa o atama; döngü satırları dolaşabilir."""
    for deyim in dongu.govde if plan.okunma[dongu.sayac] == 1 else ():
        match deyim:
            case Atama(hedef, Ifade("satir", (dongu.sayac,))) if plan.yer.count(hedef) == 1:
                return deyim  # değişkeni yalnızca onundur; gövdenin başında da yazılabilir
    return None


def sonraki_yineleme_icin(plan: Plan, dongu: Dongu) -> set[int]:
    """Gövdenin, son yinelemede yapılmasa da olacak atamalarının sıraları."""

    def okumalar(deyimler: list[Atama | Dongu]) -> Counter[int]:
        return Counter(no for atama in atamalar(deyimler) for no in okunanlar(atama.ifade))

    canli, siralar = {*plan.sonuclar, *(okumalar(plan.deyimler) - okumalar(dongu.govde))}, set()
    for sira, deyim in reversed(list(enumerate(dongu.govde))):
        if isinstance(deyim, Dongu) or _etkili(deyim.ifade) or deyim.hedef in canli:
            canli.update(okumalar([deyim]))
        else:
            siralar.add(sira)
    return siralar


def _etkili(ifade: Ifade) -> bool:
    """İfade, sonucu okunmasa da bir şey yapabilir mi: yazmak ya da hata vermek?"""
    icindekiler = [girdi for girdi in ifade.girdiler if isinstance(girdi, Ifade)]
    return ifade.ad in ("yaz", "/", "kok", "log", "log1p") or any(map(_etkili, icindekiler))
