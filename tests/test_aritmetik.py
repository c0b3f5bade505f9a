"""Taşınabilir aritmetik, 50 basamaklı mpmath'e karşı."""

import math

import mpmath
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ortak  # noqa: F401
import rnn_ders as rd
from rnn_ders.aglar.cikislar import Ikili
from rnn_ders.sayilar import aritmetik

mpmath.mp.dps = 50


@pytest.mark.parametrize(
    ("bizim", "hakem", "alt", "ust"),
    [
        (aritmetik.tanh, mpmath.tanh, -25, 25),
        (aritmetik.tanh, mpmath.tanh, -2.1, 2.1),
        (aritmetik.exp, mpmath.exp, -700, 700),
        (aritmetik.log, mpmath.log, 1e-300, 1e300),
        (aritmetik.log, mpmath.log, 0.5, 2),
        (aritmetik.log1p, mpmath.log1p, 0, 1),
        (Ikili().sonuc, lambda z: 1 / (1 + mpmath.exp(-z)), -30, 30),
        (lambda z: Ikili().kayip_ve_hata(z, 1)[0], lambda z: mpmath.log1p(mpmath.exp(-z)), -30, 30),
    ],
)
@settings(max_examples=300)
@given(veri=st.data())
def test_bagil_hata_birkac_bit(bizim, hakem, alt, ust, veri):
    x = veri.draw(st.floats(alt, ust))
    dogru = hakem(mpmath.mpf(x))
    assert abs(bizim(x) - dogru) <= 1e-15 * abs(dogru) + 1e-320


def test_uclar():
    assert [aritmetik.tanh(x) for x in (math.inf, -1e308, 0.0)] == [1, -1, 0]
    assert math.isnan(aritmetik.tanh(math.nan))
    assert [rd.exp(x) for x in (-1e9, 0, 1e9)] == [0, 1, math.inf]
    assert Ikili().sonuc(1e9) == Ikili().sonuc(30) < 1
    assert rd.sigmoit([0.0, 99.0]) == (0.5, 1.0)


@given(st.integers(0, 999), st.integers(1, 7))
def test_spektral_yaricap_numpy_ile_ayni(tohum, boy):
    A = np.random.default_rng(tohum).normal(size=(boy, boy))
    assert rd.spektral_yaricap(A) == pytest.approx(max(abs(np.linalg.eigvals(A))), rel=1e-9)


@given(st.integers(1, 500), st.floats(0, 1))
def test_guven_araliginin_uclari_wilson_denklemini_saglar(n, pay):
    k = round(n * pay)
    alt, ust = rd.guven_araligi(k, n)
    assert 0 <= alt <= k / n <= ust <= 1
    for p in (alt, ust):
        assert (k / n - p) ** 2 == pytest.approx(1.959964**2 * p * (1 - p) / n, rel=1e-6, abs=1e-12)


@given(st.integers(0, 2**32 - 1), st.integers(0, 60))
def test_karistirma_bir_siralanistir(tohum, adet):
    assert sorted(rd.Akis(tohum).karistir(adet)) == list(range(adet))


@given(st.integers(0, 2**32 - 1))
def test_akis_tam_sayili_uretecle_ayni(tohum):
    durumlar = [u * 2**32 for u in rd.Akis(tohum).sayilar(2000)]
    assert durumlar[1:] == [(int(d) * 1664525 + 1013904223) % 2**32 for d in durumlar[:-1]]
