"""Dersin her sayfası tarayıcıda baştan sona çalışır ve sayfada basılı olanı verir."""

import pytest

from site_yollari import hucreli_sayfalar
from tezgah import asli, calistir, ders_hucreleri


def metinler(cikti):
    """Sayfada, yazılanlar ile son satırın değeri ayrı kutulardadır; boş satırlar sayılmaz."""
    parcalar = cikti.locator("pre, caption, th, td").all_text_contents()
    return [satir for metin in parcalar for satir in metin.splitlines() if satir]


UZUNLAR = {"adil-karsilastirma", "ayarlar", "uzun-diziler", "unlu-uyumu", "sonrasi"}


@pytest.mark.parametrize("ad", hucreli_sayfalar(uzun=lambda ad: ad in UZUNLAR))
def test_her_hucre_sayfadaki_ciktiyi_verir(ac, ad):
    sayfa = ac(ad)
    sayfa.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
    hucreler = ders_hucreleri(sayfa)
    assert hucreler
    for hucre in hucreler:
        basili = metinler(hucre.locator(".cell_output"))
        ileti, cikti = calistir(hucre)
        assert ileti == "Bitti.", f"{asli(hucre)}\n{cikti}"
        assert metinler(hucre.locator(".canli-cikti")) == basili
        assert (
            hucre.locator(".canli-cikti img").count() == hucre.locator(".cell_output img").count()
        )
