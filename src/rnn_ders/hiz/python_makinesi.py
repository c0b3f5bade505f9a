"""Üretilen Python kodunu çalıştırır: burada ya da, işçi iş parçacığındaysak, ayrı bir süreçte.

Sürece yalnızca üretilen kod ve sayılar gider; kullanıcının hiçbir modülü yeniden yüklenmez.
"""

import sys
from array import array
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain
from math import floor, inf, nan, sqrt
from operator import add
from typing import Any

from ..sayilar.islemler import SAYI_ISLEVLERI
from . import isciler, python, python_kapali
from .paket import Cizelge, Paket
from .program import Derlenemez, Program

_BIRLIKTE_EKLENEN = 8


def _islev(kaynak: str) -> Callable[..., Any]:
    ortam: dict[str, Any] = {"inf": inf, "nan": nan, "add": add, "chain": chain, "floor": floor}
    # sqrt de negatif sayıda hata verir; Türkçe iletiyi, ardından çalışan okunur kod yazar.
    ortam |= SAYI_ISLEVLERI | {"kok": sqrt, "dis_carpimlari_ekle": _dis_carpimlari_ekle}
    exec(compile(kaynak, "<rnn_ders.hiz>", "exec"), ortam)
    return ortam["calistir"]  # type: ignore[no-any-return]


_derle = lru_cache(maxsize=16)(_islev)


@lru_cache(maxsize=32)
def _ekleyici(satir: int, adet: int) -> Callable[..., Any]:
    return _islev(python_kapali.ekleyici(satir, adet))


def _dis_carpimlari_ekle(M: list[Any], ciftler: list[tuple[Any, Any]]) -> None:
    """Her (g, h) için M += g hᵀ. Matris, birkaç çift için bir kez açılıp kapanır."""
    for bas in range(0, len(ciftler), _BIRLIKTE_EKLENEN):
        soller, saglar = zip(*ciftler[bas : bas + _BIRLIKTE_EKLENEN], strict=True)
        _ekleyici(len(M[0]), len(soller))(M, soller, saglar)


def _calistir(kaynak: str, girdiler: list[float], cizelgeler: Sequence[Cizelge]) -> Any:
    try:
        sonuclar, cikti = _derle(kaynak)(girdiler, [c.satirlar for c in cizelgeler])
    except (ArithmeticError, ValueError):
        return None
    return array("d", sonuclar), array("d", cikti)


class PythonKodu:
    """Python'a dökülmüş bir plan. Çağrılar arasında bir şey saklamaz; kendi makinesidir."""

    def __init__(self, program: Program) -> None:
        self._kaynak = python.dok(program)

    def makine(self) -> "PythonKodu":
        return self

    def calistir(
        self,
        paketler: Sequence[Paket],
        cizelgeler: Sequence[Cizelge],
        cikti: int,
        en_uzun: int,
        uzun: bool,
    ) -> tuple["array[float]", "array[float]"]:
        """Sonuçlar ve çıktı."""
        girdiler: list[float] = []
        for paket in paketler:
            girdiler += paket.liste
        if isci := isciler.bu_isci():
            sonuc = _surecte(isci, self._kaynak, girdiler, cizelgeler)
        else:
            sonuc = _calistir(self._kaynak, girdiler, cizelgeler)
        if sonuc is None:
            raise Derlenemez
        return sonuc  # type: ignore[no-any-return]


def _surecte(
    isci: isciler.Isci, kaynak: str, girdiler: list[float], cizelgeler: Sequence[Cizelge]
) -> Any:
    import pickle

    surec = isci.surec(f"from {__name__} import hizmet_et; hizmet_et()")
    eskiler, isci.gonderilenler = isci.gonderilenler, dict(enumerate(cizelgeler))
    yeniler = [
        None if eskiler.get(n) is c else (c.sayilar, c.bicim) for n, c in enumerate(cizelgeler)
    ]
    try:
        pickle.dump((kaynak, girdiler, yeniler), surec.stdin)
        surec.stdin.flush()
        return pickle.load(surec.stdout)
    except (EOFError, OSError):
        isciler.durdurulmadiysa()
        raise RuntimeError("Bir işçi süreç beklenmedik biçimde kapandı.") from None


def hizmet_et() -> None:
    """İşçi sürecin döngüsü. Ana süreç kapanınca girdisi biter, o da kapanır."""
    import pickle

    cizelgeler: dict[int, Cizelge] = {}
    while sys.stdin.buffer.peek(1):  # type: ignore[union-attr]
        kaynak, girdiler, yeniler = pickle.load(sys.stdin.buffer)
        cizelgeler |= {sira: Cizelge(*yeni) for sira, yeni in enumerate(yeniler) if yeni}
        sonuc = _calistir(kaynak, girdiler, [cizelgeler[sira] for sira in range(len(yeniler))])
        pickle.dump(sonuc, sys.stdout.buffer)
        sys.stdout.buffer.flush()
