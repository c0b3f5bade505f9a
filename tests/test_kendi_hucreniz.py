"""Öğrencinin hücresi, nasıl yazılmış olursa olsun, okunur koduyla aynı sonucu vermelidir."""

import math
import random
from unittest import mock

import numpy as np
import pytest

import rnn_ders as rd
from ortak import HUCRELER, gorev, her_yoldan, yol

ORNEKLER = rd.sayac_verisi(4).egitim[:20]
TAVAN, ILK = math.inf, 0.0


def egit(ag, **ayarlar):
    sonuc = rd.egit(ag, ORNEKLER, tur=2, **ayarlar)
    return sonuc.ag.agirliklar, sonuc.kayiplar, rd.kayip(sonuc.ag, ORNEKLER)


def toplam(W, x, onceki):
    return W["Wx"] @ x + W["Wh"] @ onceki["h"] + W["b"]


def hucre(etkinlik, **ozellikler):
    def ileri(self, W, x, onceki):
        return {"h": etkinlik(toplam(W, x, onceki))}

    return type("Hucre", (rd.YalinAg,), {"ileri": ileri, **ozellikler})


def kirp(z):
    return min(max(z, 0.0), TAVAN)


def test_degisen_ayar_eski_derlemeyi_kullanmaz():
    sinif = hucre(
        lambda z: rd.uygula(kirp, 20 * z), ilk_durum=lambda self: {"h": rd.sifirlar(6) + ILK}
    )

    def tara():
        kayiplar = []
        for tavan, ilk in ((math.inf, 0.0), (6.0, 0.0), (6.0, 0.5)):
            with mock.patch.dict(globals(), TAVAN=tavan, ILK=ilk):
                kayiplar.append(rd.kayip(sinif(), ORNEKLER))
        return kayiplar

    assert len(set(her_yoldan(tara))) == 3


def test_turlar_arasinda_degisen_ayar():
    def hesap(yenisi):
        with mock.patch.dict(globals(), TAVAN=0.5):
            return egit(
                hucre(lambda z: rd.uygula(kirp, z))(),
                ilerleme=lambda _: globals().update(TAVAN=yenisi),
            )

    assert her_yoldan(lambda: hesap(0.1))[1] != hesap(0.5)[1]


def test_nesneye_konan_ileri_baska_aglara_sizmaz():
    def hesap():
        once, ag = egit(rd.YalinAg()), rd.YalinAg()
        ag.ileri = lambda W, x, onceki: {"h": rd.relu(toplam(W, x, onceki))}
        return once, egit(ag), egit(rd.YalinAg())

    once, degisik, sonra = her_yoldan(hesap)
    assert once == sonra != degisik == egit(hucre(rd.relu)())


@pytest.mark.parametrize(
    "etkinlik",
    [
        lambda z: z - sum(z) / 6,
        lambda z: z - sum([z[0], z[1], z[2]], 0.1),
        lambda z: z if z[0] > 0 else -z,
        lambda z: z / max(abs(z)),
        lambda z: rd.uygula(math.sin, z),
        lambda z: z - rd.ortalama(z),
        lambda z: z - math.floor(z[0]),
        lambda z: rd.uygula(lambda a: np.float32(0.3) * a, z),
        lambda z: rd.uygula(lambda a: rd.tanh(a) if isinstance(a, float) else a, z),
        lambda z: rd.uygula(lambda a: a**3, z),
        lambda z: rd.Vektor(np.eye(6) @ z),
        lambda z: rd.Vektor(rd.toplam(satir) for satir in rd.uygula(lambda a: a * z[::-1], z)),
    ],
)
def test_derlenemeyen_hucre_okunur_kodla_calisir(etkinlik):
    ag = hucre(etkinlik, derlenebilir=True)()
    her_yoldan(lambda: rd.kayip(ag, ORNEKLER), derlenmeli=False)


@pytest.mark.parametrize(
    "etkinlik",
    [
        lambda z: rd.Vektor([rd.tanh(z[k - 1]) for k in range(len(z))]),
        lambda z: rd.uygula(lambda a: a if a > 0 else rd.exp(a) - 1, z),
        lambda z: rd.uygula(lambda a: float(a > 0), z) * z,
        lambda z: rd.kok(rd.relu(+z) ** 4) + rd.uygula(lambda a: max(0, a), z) / 9,
        lambda z: rd.tanh(z[::-1]) * [1, 2, 3, 4, 5, 6],
        lambda z: rd.birlestir(rd.tanh(z[:2]), z[2], 0.5, rd.sigmoit(z[4:])),
    ],
)
def test_degismez_degerler_okuyan_hucre_kendiliginden_derlenir(etkinlik):
    assert rd.gradyan_denetimi(hucre(etkinlik)())
    her_yoldan(lambda: egit(hucre(etkinlik)()))


def test_agirlik_okuyan_uygula():
    class Egimli(rd.YalinAg):
        def ilk_agirliklar(self, akis):
            return super().ilk_agirliklar(akis) | {"a": 0.3}

        def ileri(self, W, x, onceki):
            return {"h": rd.uygula(lambda z: z if z > 0 else W["a"] * z, toplam(W, x, onceki))}

    assert rd.gradyan_denetimi(Egimli())
    assert her_yoldan(lambda: egit(Egimli()), derlenmeli=None)[0]["a"] != 0.3


def test_numpy_sabitleri():
    yarim, agirlik = np.float64(0.1), np.arange(6)
    ag = hucre(lambda z: rd.tanh(yarim * z + z * yarim * agirlik), derlenebilir=True)()
    her_yoldan(lambda: egit(ag))


def durumlu_hucreler():
    akis, uretec, sayac, n = rd.Akis(1), random.Random(1), {"n": 0}, 0

    def sozlukte(z):
        sayac["n"] += 1
        return z * (sayac["n"] % 50 > 0)

    def kapanista(z):
        nonlocal n
        n += 1
        return z * (n % 50 > 0)

    return [lambda z: z * akis.sayi(), lambda z: z * uretec.random(), sozlukte, kapanista]


@pytest.mark.parametrize("sira", range(4))
def test_durum_tutan_hucre_izlenmez(sira):
    """İzlemek için yapılacak tek bir fazladan çağrı bile sonucu değiştirirdi."""
    sonuc = her_yoldan(lambda: egit(hucre(durumlu_hucreler()[sira])()), derlenmeli=False)
    assert sonuc == egit(hucre(durumlu_hucreler()[sira], derlenebilir=False)())


def test_tasinmayan_deger():
    class Soran(rd.YalinAg):
        derlenebilir = True

        def ileri(self, W, x, onceki):
            z = toplam(W, x, onceki)
            return {"z": z, "h": rd.tanh(z + onceki.get("z", 0.0))}

    class Okuyan(rd.YalinAg):
        def ileri(self, W, x, onceki):
            return {"h": rd.tanh(toplam(W, x, onceki) + onceki["C"]), "C": onceki["h"]}

    assert her_yoldan(lambda: rd.kayip(Soran(), ORNEKLER), derlenmeli=False) != rd.kayip(
        rd.YalinAg(), ORNEKLER
    )
    for ag in (Soran(), Okuyan()):
        with pytest.raises(ValueError, match="tasinanlar"):
            rd.egit(ag, ORNEKLER)


def test_h_tasinanlarda_olmayabilir():
    class Dikkat(rd.YalinAg):
        tasinanlar = ("s", "payda")

        def ilk_durum(self):
            return {"s": rd.sifirlar(self.gizli), "payda": 1.0}

        def ileri(self, W, x, onceki):
            s = rd.tanh(toplam(W, x, {"h": onceki["s"]}))
            payda = onceki["payda"] + rd.exp(s @ W["b"])
            return {"s": s, "payda": payda, "h": s / payda}

    assert rd.gradyan_denetimi(Dikkat())
    her_yoldan(lambda: egit(Dikkat()))


@pytest.mark.parametrize(
    ("etkinlik", "hata"),
    [
        (lambda z: rd.tanh(1 / (z - z)), ZeroDivisionError),
        (lambda z: rd.tanh(rd.log(z * 0)), ValueError),
        (lambda z: rd.relu(-rd.kok(-1 - z * z)), ValueError),
    ],
)
@pytest.mark.parametrize("ad", ["okunur", "python", "wasm"])
def test_tanimsiz_islem_her_yolda_hatadir(ad, etkinlik, hata):
    with yol(ad, derlenmeli=None), pytest.raises(hata):
        rd.kayip(hucre(etkinlik)(), ORNEKLER)


def test_secilmeyen_daldaki_tanimsiz_islem_hata_degildir():
    ag = hucre(lambda z: rd.uygula(lambda a: rd.log(a) if a > 0 else 0.0, z))()
    her_yoldan(lambda: rd.kayip(ag, ORNEKLER), derlenmeli=None)


@pytest.mark.parametrize("ayarlar", [{}, {"yerinde": True}], ids=str)
@pytest.mark.parametrize("sinif", HUCRELER)
def test_turetilen_geri_elle_yazilanla_ayni(sinif, ayarlar):
    turetilen = type("Turetilen", (sinif,), {"ileri": sinif.ileri})
    elle, turetilmis = (
        rd.egit(s(), ORNEKLER, 2, 0.5, **ayarlar).ag.agirliklar for s in (sinif, turetilen)
    )
    for ad, w in elle.items():
        np.testing.assert_allclose(turetilmis[ad], w, rtol=0, atol=1e-12)


def test_ilk_durum_gradyani_bozmaz():
    class Dolu(rd.LSTM):
        def ilk_durum(self):
            return super().ilk_durum() | {"C": rd.sifirlar(self.gizli) + 0.5}

    ag, ornek = Dolu(), ORNEKLER[0]
    b = rd.Vektor(ag.agirliklar["b_f"])
    arti, eksi = (rd.kayip(ag.agirliklarla(b_f=b + e), [ornek]) for e in (1e-6, -1e-6))
    assert rd.toplam(rd.gradyan(ag, *ornek)["b_f"]) == pytest.approx((arti - eksi) / 2e-6, abs=1e-8)
    assert rd.gradyan_denetimi(ag)


def paylar(g, x, onceki):
    return {"Wx": rd.dis_carpim(g, x), "Wh": rd.dis_carpim(g, onceki["h"]), "b": g}


class Saklayan(rd.YalinAg):
    derlenebilir = True

    def ileri(self, W, x, onceki):
        self.h = rd.tanh(toplam(W, x, onceki))
        return {"h": self.h}

    def geri(self, W, x, onceki, simdiki, d):
        return super().geri(W, x, onceki, {"h": self.h}, d)


def unutan(tavan):
    def geri(self, W, x, onceki, simdiki, d):
        g = d["h"] * rd.uygula(lambda h: float(h > 0), simdiki["h"])
        return {"h": W["Wh"].T @ g}, paylar(g, x, onceki)

    return hucre(lambda z: rd.uygula(lambda a: min(max(a, 0.0), tavan), z), geri=geri)


@pytest.mark.parametrize("tohum", range(3))
def test_denetim_ince_yanlislari_bulur(tohum):
    assert "bütün dizide" in rd.gradyan_denetimi(Saklayan(), tohum).baslik
    assert not rd.gradyan_denetimi(unutan(6.0)(), tohum)
    assert not rd.gradyan_denetimi(unutan(50.0)(), tohum)
    assert rd.gradyan_denetimi(unutan(math.inf)(), tohum)


@pytest.mark.parametrize("sinif", HUCRELER)
@pytest.mark.parametrize("cikis", ["ikili", "siniflar", "sayilar"])
def test_denetim_her_cikista_dogruyu_gecirir(sinif, cikis):
    for tohum, ayarlar in enumerate([{"her_adim": True}, {"katman": 2, "wh_olcegi": 4}]):
        assert rd.gradyan_denetimi(gorev(sinif, cikis, gizli=2, **ayarlar)[0], tohum)


def test_d_sozlugune_yazan_hucre():
    class Yazan(rd.YalinAg):
        def geri(self, W, x, onceki, simdiki, d):
            g = d["h"] * (1 - simdiki["h"] ** 2)
            d["h"] = W["Wh"].T @ g
            return d, paylar(g, x, onceki)

    assert rd.gradyan_denetimi(Yazan())
    assert rd.gradyan_normlari(Yazan(), *ORNEKLER[0]) == rd.gradyan_normlari(
        rd.YalinAg(), *ORNEKLER[0]
    )


def test_eksik_pay_sessizce_gecmez():
    def geri(self, *girdiler):
        d, paylar = rd.YalinAg.geri(self, *girdiler)
        return d, {ad: pay for ad, pay in paylar.items() if ad != "b"} | self.ek

    with pytest.raises(ValueError, match="her ağırlık için"):
        rd.egit(type("Eksik", (rd.YalinAg,), {"geri": geri, "ek": {}})(), ORNEKLER)
    assert egit(type("Donuk", (rd.YalinAg,), {"geri": geri, "ek": {"b": 0.0}})())[0]["b"] == [0] * 6


@pytest.mark.parametrize("etkinlik", [lambda z: rd.uygula(math.sin, z), np.tanh])
def test_turevi_alinamayan_hucre_nedenini_soyler(etkinlik):
    with pytest.raises(TypeError, match="geri yöntemini yazın"):
        rd.egit(hucre(etkinlik)(), ORNEKLER)


def test_baska_ayarli_hucre_ne_esittir_ne_kalip_olur(tmp_path):
    class Sizintili(rd.YalinAg):
        def __init__(self, kalan):
            super().__init__()
            self.kalan = kalan

        def ileri(self, W, x, onceki):
            return {"h": self.kalan * onceki["h"] + rd.uygula(kirp, toplam(W, x, onceki))}

    rd.kaydet(Sizintili(0.9), yol := tmp_path / "ag.json")
    assert rd.yukle(yol, Sizintili(0.9)) == Sizintili(0.9) != Sizintili(0.5)
    with pytest.raises(ValueError, match=r"kalan dosyada 0\.9, kalıpta 0\.5"):
        rd.yukle(yol, Sizintili(0.5))
    with mock.patch.dict(globals(), TAVAN=6.0), pytest.raises(ValueError, match="başka sonuç"):
        rd.yukle(yol, Sizintili(0.9))


def test_sayac_ayar_degildir_ve_kaydetmek_onu_oynatmaz(tmp_path):
    class Sayan(rd.YalinAg):
        n = 0

        def ileri(self, *girdiler):
            self.n += 1
            return super().ileri(*girdiler)

    ag, kalip = Sayan(), Sayan()
    ag.olasilik([(1, 0)] * 3), kalip.olasilik([(1, 0)])
    rd.kaydet(ag, tmp_path / "ag.json")
    assert rd.yukle(tmp_path / "ag.json", kalip) == ag
    assert ag.n == 3


def test_derlenebilir_diyen_hucre_de_her_oge_icin_ayri_sayi_ceker():
    def hesap(derlenebilir):
        uretec = random.Random(1)
        return egit(
            hucre(
                lambda z: z * rd.uygula(lambda _: uretec.random(), z), derlenebilir=derlenebilir
            )()
        )

    assert her_yoldan(lambda: hesap(True), derlenmeli=False) == hesap(False)


def test_ortalamanin_ve_sayacin_turevi():
    class Saatli(rd.YalinAg):
        def ilk_durum(self):
            return super().ilk_durum() | {"t": 0}

        def ileri(self, W, x, onceki):
            z = toplam(W, x, onceki)
            h = rd.tanh(z - rd.ortalama(z)) if onceki["t"] % 2 < 1 else onceki["h"]
            return {"h": h, "t": onceki["t"] + 1}

    assert rd.gradyan_denetimi(Saatli())


def test_numpy_degerleri_oldugu_gibi_saklanir_ve_ayar_sayilir(tmp_path):
    class Numpyli(rd.YalinAg):
        def ileri(self, W, x, onceki):
            z = np.array(toplam(W, x, onceki))
            return {"z": z, "h": np.maximum(z, self.alt)}

        def geri(self, W, x, onceki, simdiki, d):
            g = d["h"] * (simdiki["z"] > self.alt)
            return {"h": W["Wh"].T @ g, "x": None}, paylar(g, x, onceki)

    ag, baskasi = Numpyli(), Numpyli()
    ag.alt, baskasi.alt = np.zeros(6), np.ones(6)
    assert egit(ag)[1] == pytest.approx(egit(hucre(rd.relu)())[1])
    assert ag.durumlar([(1, 0)]) == hucre(rd.relu)().durumlar([(1, 0)])
    assert ag != baskasi
    rd.kaydet(ag, tmp_path / "ag.json")
    with pytest.raises(ValueError, match="alt dosyada"):
        rd.yukle(tmp_path / "ag.json", baskasi)


@pytest.mark.parametrize("ayarlar", [{}, {"yerinde": True}], ids=str)
def test_katmanli_agda_da_yazilan_geri_kullanilir(ayarlar):
    def sinif(degistir):
        def geri(self, *girdiler):
            d, paylar = rd.LSTM.geri(self, *girdiler)
            return d, paylar | degistir(paylar)

        return type("Yazili", (rd.LSTM,), {"geri": geri})

    yazili = her_yoldan(lambda: egit(sinif(lambda _: {})(gizli=2, katman=3), **ayarlar))[0]
    for ad, w in egit(rd.LSTM(gizli=2, katman=3), **ayarlar)[0].items():
        np.testing.assert_allclose(yazili[ad], w, rtol=0, atol=1e-12)
    donuk = sinif(lambda _: {"Wh_f": 0.0})(gizli=2, katman=2)
    assert egit(donuk, **ayarlar)[0]["Wh_f_katman2"] == donuk.agirliklar["Wh_f_katman2"]
    assert not rd.gradyan_denetimi(donuk)


def test_uc_boyutlu_agirlik_okunur_kodla_egitilir():
    class Kat(rd.YalinAg):
        def ilk_agirliklar(self, akis):
            W = super().ilk_agirliklar(akis)
            return W | {"Wh": rd.Vektor([W["Wh"]])}

        def ileri(self, W, x, onceki):
            return super().ileri(W | {"Wh": W["Wh"][0]}, x, onceki)

    ornekler = rd.sayac_verisi(3).egitim[:20]
    kat, yalin = (rd.egit(sinif(), ornekler, tur=2).kayiplar for sinif in (Kat, rd.YalinAg))
    assert kat == pytest.approx(yalin, rel=1e-12)
