"""Üretilen Python kodunda değerlerin nerede durduğu.

Vektörler ve sığan matrisler *açıktır*: her sayıları ayrı bir değişkendir. Öteki matrisler
*kapalıdır*: sütun listesi olarak durur, sütun sütun işlenir; kodun boyu onlarla büyümez.
"""

from array import array
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from math import prod

from ..sayilar.vekil import Bicim
from .plan import Plan
from .program import CARPIMLAR, Derlenemez, Islem, Program
from .python_ifade import demet

EN_UZUN_VEKTOR = 1024
# Açık matris biraz daha hızlıdır, ama derlenirken sayılarının her işlemi 1,3 kB kadar bellek ister.
EN_COK_ACIK_ISLEM = 54_000
_OGE_BASINA = {"@": 2, "devrik@": 2, "tanh": 30, "tasinan": 0, "sonuc": 0}  # ötekiler 1


class Yerlesim:
    """Hangi matrislerin kapalı kalacağı. Küçükten büyüğe, işlemleri sığdıkça açılırlar."""

    def __init__(self, program: Program) -> None:
        # matrisin boyu → o boydakiler açılırsa yazılacak işlemler; 0: hep açık olanlarınkiler
        islemler, self._sutunlular = Counter[int](), set[Bicim]()
        for ad, girdiler, bicim, _ in program.islemler:
            if bicim and bicim[0] > EN_UZUN_VEKTOR:
                raise Derlenemez
            if ad in ("sutun", "sutuna_ekle"):  # hangi sütun olduğu çalışırken belli olur
                self._sutunlular.add(program.islemler[girdiler[0]].bicim)
            bicim = program.islemler[girdiler[0]].bicim if ad in CARPIMLAR else bicim
            islemler[prod(bicim) * (len(bicim) == 2)] += prod(bicim) * _OGE_BASINA.get(ad, 1)
        self._sinir = toplam = 0
        for boy, adet in sorted(islemler.items()):
            if (toplam := toplam + adet) <= EN_COK_ACIK_ISLEM:
                self._sinir = boy

    def kapali(self, bicim: Bicim) -> bool:
        """Bu biçimdeki değerler kapalı mı?"""
        return len(bicim) == 2 and (
            prod(bicim) > self._sinir or not self._sutunlular.isdisjoint([bicim, bicim[::-1]])
        )

    def satirlarla(self, program: Program) -> Program:
        """Kapalı matriste M @ x, M'nin devriğiyle yazılır; plan, devriği döngünün dışına alır."""
        islemler: list[Islem] = []
        yeni: list[int] = []  # her işlemin yeni programdaki sırası
        for ad, girdiler, bicim, ek in program.islemler:
            girdiler = tuple(yeni[no] for no in girdiler)
            if ad == "@" and self.kapali(matris := islemler[girdiler[0]].bicim):
                islemler.append(Islem("devrik", girdiler[:1], matris[::-1]))
                ad, girdiler = "devrik@", (len(islemler) - 1, girdiler[1])
            elif ad in ("dongu", "son") and ek is not None:
                ek = yeni[ek]
            yeni.append(len(islemler))
            islemler.append(Islem(ad, girdiler, bicim, ek))
        sonuclar = tuple(yeni[no] for no in program.sonuclar)
        return program._replace(islemler=tuple(islemler), sonuclar=sonuclar)


class Degiskenler:
    """Bir planın değerlerini tutan Python değişkenleri ve ne sıklıkla okundukları."""

    def __init__(self, plan: Plan, yerlesim: Yerlesim) -> None:
        self._plan, self._yerlesim = plan, yerlesim
        self._siklik, self._agirlik = Counter[str](), 1

    def kapali(self, no: int) -> bool:
        """Değer kapalı bir matris mi?"""
        return self._yerlesim.kapali(self._plan.bicimler[no])

    def adlar(self, no: int, kez: int = 1) -> list[str]:
        """Değerin sayılarını sütun sütun tutan değişkenler; kapalı bir matriste tek bir liste.

        :param kez: Her adın koda kaç kez yazılacağı.
        """
        no = self._plan.yer[no]
        if self.kapali(no):
            return [f"m{no}"]
        if no in self._plan.sabitler:
            return list(map(repr, array("d", self._plan.sabitler[no])))
        return self._say([f"s{no}_{i}" for i in range(prod(self._plan.bicimler[no]))], kez)

    def geciciler(self, onek: str, adet: int) -> list[str]:
        """Bir sütun döngüsünün değişkenleri; döngüler bunları paylaşır."""
        return self._say([f"{onek}{i}" for i in range(adet)], 30)

    def _say(self, adlar: list[str], kez: int) -> list[str]:
        self._siklik.update(dict.fromkeys(adlar, kez * self._agirlik))
        return adlar

    @contextmanager
    def dongude(self) -> Iterator[None]:
        """Bu sırada istenen adlar bir döngünün içinde, yani daha sık okunacaktır."""
        self._agirlik *= 8
        yield
        self._agirlik //= 8

    def onde(self) -> str:
        """İşlevin ilk satırı. CPython, ilk gördüğü 256 yerel değişkene daha hızlı erişir."""
        siklar = "".join(f"{ad} = " for ad, _ in self._siklik.most_common(240))
        return f"x = k = t = j = kayit = ilk_kayit = {siklar}0.0"

    def sol(self, no: int) -> str:
        """Bir sayıyı ya da demeti bu değere atayan eşitliğin sol yanı."""
        return demet(self.adlar(no)) if self._plan.bicimler[no] else self.adlar(no)[0]

    def yukle(self, no: int, kaynak: str) -> str:
        """Değeri, sütun sütun serilmiş sayılarından kuran atama."""
        if self.kapali(no):
            kaynak = f"list(zip(*[iter({kaynak})] * {self._plan.bicimler[no][0]}))"
            return f"{self.adlar(no)[0]} = {kaynak}"
        return f"{demet(self.adlar(no))} = {kaynak}"

    def serilmis(self, no: int) -> str:
        """Değerin sayıları, sütun sütun; bir listenin ya da demetin içine yazılır."""
        adlar = self.adlar(no)
        return f"*chain.from_iterable({adlar[0]})" if self.kapali(no) else ", ".join(adlar)
