"""İfadelerin Python metinleri. Derlenirken bellek istediği için boşuna ayraç yazılmaz."""

from array import array
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from ..sayilar import aritmetik
from ..sayilar.islemler import KARSILASTIRMALAR
from .izleyici import formul
from .plan import Ifade

SECIM, TOPLAM, CARPIM, TEK = range(4)  # öncelikler, gevşekten sıkıya
_ONCELIKLER = {"+": TOPLAM, "-": TOPLAM, "*": CARPIM, "/": CARPIM}
_ZINCIR = 128  # bir satırdaki terimler; derleyici çok uzun toplamlarda özyineleme sınırına takılır
_EN_COK_ACIK_TANH = 80  # daha uzun vektörde tanh yerinde açılmaz, çağrılır


class Ogeler(NamedTuple):
    """Bir ifadenin her öğesinin metni ve en son yapılan işlemin önceliği."""

    metinler: list[str]
    oncelik: int = TEK

    def en_az(self, oncelik: int) -> list[str]:
        """Metinler; bu öncelikte bir işleme girebilmeleri için gerekiyorsa ayraç içinde."""
        return self.metinler if self.oncelik >= oncelik else [f"({m})" for m in self.metinler]


def demet(ogeler: Sequence[str]) -> str:
    """Bir demetin metni."""
    return f"({', '.join(ogeler)},)"


def icerde(satirlar: list[str]) -> list[str]:
    """Bir bloğun gövdesi."""
    return [" " + satir for satir in satirlar or ["pass"]]


def topla(hedef: str, terimler: list[str]) -> Iterator[str]:
    """Terimleri soldan sağa toplayan satırlar."""
    for bas in range(0, len(terimler), _ZINCIR):
        yield f"{hedef} = " + " + ".join([hedef] * (bas > 0) + terimler[bas : bas + _ZINCIR])


def ic_ice(ifade: Ifade, ogeler: Callable[[int | Ifade, bool], Ogeler]) -> Ogeler:
    """Öğe öğe bir ifade. ``ogeler``, bir girdiyi ve onun sütunlarla mı eşleneceğini alır."""
    girdiler = enumerate(ifade.girdiler)
    return _isle(ifade.ad, *[ogeler(girdi, (ifade.ad, n) == ("dis", 1)) for n, girdi in girdiler])


def _isle(ad: str, *girdiler: Ogeler) -> Ogeler:
    if ad == "yay":
        return girdiler[0]
    if (isaret := "*" if ad == "dis" else ad) in _ONCELIKLER:
        oncelik, (sol, sag) = _ONCELIKLER[isaret], girdiler
        kalip = f"{{}} {isaret} {{}}"
        return Ogeler(list(map(kalip.format, sol.en_az(oncelik), sag.en_az(oncelik + 1))), oncelik)
    if ad in KARSILASTIRMALAR:
        kalip, oncelik = f"{{2}} if {{0}} {ad} {{1}} else {{3}}", SECIM
    elif ad == "tanh" and len(girdiler[0].metinler) <= _EN_COK_ACIK_TANH:
        kalip, oncelik = _acik_tanh(), SECIM
    else:
        kalip, oncelik = ad + "({})", TEK
    return Ogeler(list(map(kalip.format, *[girdi.en_az(TOPLAM) for girdi in girdiler])), oncelik)


def _formul(islev: Callable[..., Any], *adlar: str) -> str:
    program, ogeler = formul(islev, len(adlar)), [Ogeler([ad]) for ad in adlar]
    for ad, girdiler, _, ek in program.islemler[len(adlar) :]:
        if ad == "sabit":
            ogeler.append(Ogeler([repr(array("d", ek)[0])]))
        else:
            ogeler.append(_isle(ad, *[ogeler[no] for no in girdiler]))
    return ogeler[program.sonuclar[0]].metinler[0]


@cache
def _acik_tanh() -> str:
    """aritmetik.tanh'ın ilk üç basamağı, çağrısız. Girdinin yeri {} ile gösterilir."""
    deger, girdi, metin = _formul(aritmetik.kucuk_tanh, "x", "k"), "{}", ""
    for _ in range(3):
        metin += f"{deger} if (k := (x := {girdi}) * x) < {aritmetik.TANH_SINIRI} else "
        deger = _formul(aritmetik.iki_kati, "t").replace("t", f"(t := {deger})", 1)
        girdi = "0.5 * x"
    return f"{metin}tanh(4.0 * x)"
