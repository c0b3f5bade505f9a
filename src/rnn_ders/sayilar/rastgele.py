"""Tohumu bilinen herkesin aynısını üretebildiği rastgele sayılar."""

from math import floor, sqrt

from . import arguman
from .vektor import Vektor

TOHUM = 20260218

_MOD = 1 << 32
_CARPAN, _ARTIS = 1664525.0, 1013904223 / _MOD


class Akis:
    """Bir tohumdan doğan rastgele sayı akışı (doğrusal eşlikli üreteç).

    >>> rd.Akis(7).sayi() == rd.Akis(7).sayi()
    True
    """

    def __init__(self, tohum: int) -> None:
        # Ardışık tohumlar benzer akışlar vermesin diye tohumun bitleri önce karıştırılır.
        t = arguman.tohum(tohum)
        a = (t ^ (t >> 16)) * 2246822507 % _MOD
        b = (a ^ (a >> 13)) * 3266489909 % _MOD
        self._son = (b ^ (b >> 16)) / _MOD

    def sayi(self) -> float:
        """0 ≤ u < 1 aralığından sıradaki sayı."""
        return self.sayilar(1)[0]

    def sayilar(self, adet: int) -> list[float]:
        """Sıradaki ``adet`` tane sayı."""
        # u, 2⁻³²'nin bir katıdır; ara sonuçlar 53 bite sığar, hiçbiri yuvarlanmaz.
        u = self._son
        sayilar = [u := (u * _CARPAN + _ARTIS) % 1.0 for _ in range(adet)]
        self._son = u
        return sayilar

    def karistir(self, adet: int) -> list[int]:
        """0 … adet − 1 sayılarının rastgele bir sıralanışı."""
        sira, i = list(range(adet)), adet
        for u in self.sayilar(adet - 1):
            j = floor(u * i)
            i -= 1
            sira[i], sira[j] = sira[j], sira[i]
        return sira

    def vektor(self, boy: int) -> Vektor:
        """Öğeleri ±√(1 / boy) aralığından çekilmiş bir ağırlık vektörü."""
        return Vektor([(2 * u - 1) * sqrt(1 / boy) for u in self.sayilar(boy)])

    def matris(self, satir: int, sutun: int) -> Vektor:
        """Satırları :meth:`vektor` ile, sırayla çekilmiş bir ağırlık matrisi."""
        return Vektor([self.vektor(sutun) for _ in range(satir)])
