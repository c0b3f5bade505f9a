"""Bir planı düz Python'a döker; WebAssembly çalıştırılamayan yerde bu kod çalışır."""

from array import array
from collections.abc import Iterator
from itertools import groupby
from math import prod

from ..sayilar.vekil import Bicim
from . import kestirmeler
from . import python_kapali as kapali
from .plan import Atama, Dongu, Ifade, Plan
from .program import CARPIMLAR, OGE_OGE, Program
from .python_bellek import Degiskenler, Yerlesim
from .python_ifade import CARPIM, TOPLAM, Ogeler, demet, ic_ice, icerde, topla

_GOMULU_ZINCIR = 32  # başka bir ifadenin içinde kalabilecek toplamın terimleri


def dok(program: Program) -> str:
    """``calistir(girdiler, cizelgeler)`` işlevinin kaynağı. İşlev, sonuçları ve çıktıyı verir."""
    return _Dokumcu(program).kaynak()


class _Dokumcu:
    def __init__(self, program: Program) -> None:
        self.yerlesim = Yerlesim(program)
        program = self.yerlesim.satirlarla(program)
        self.islemler = program.islemler
        self.durumla_carpimlar = kestirmeler.durumla_carpimlar(program)
        self.plan = Plan(program, self._gomulur)
        self.birikenler = kestirmeler.birikenler(program, self.plan)
        self.d = Degiskenler(self.plan, self.yerlesim)
        self.ertelenenler: list[int] = []

    def _gomulur(self, no: int, girdi: int) -> bool:
        dis, ic = self.islemler[no], self.islemler[girdi]
        if dis.ad == "toplam":
            if self.yerlesim.kapali(ic.bicim):
                return ic.ad == "*" and len(set(ic.girdiler)) == 1
            return ic.ad in OGE_OGE and bool(ic.bicim)
        if dis.ad not in OGE_OGE or ic.ad not in CARPIMLAR or girdi in self.durumla_carpimlar:
            return False
        matris, (boy,) = (self.islemler[g].bicim for g in ic.girdiler)
        return dis.bicim == ic.bicim and boy <= _GOMULU_ZINCIR and not self.yerlesim.kapali(matris)

    def kaynak(self) -> str:
        satirlar, yer = ["serit, cikti = [], []"], 0
        for no in self.plan.girdiler:
            boy = prod(self.plan.bicimler[no])
            satirlar.append(self.d.yukle(no, f"girdiler[{yer}:{yer + boy}]"))
            yer += boy
        for no, veri in self.plan.sabitler.items():
            if self.d.kapali(no):
                satirlar.append(self.d.yukle(no, repr(array("d", veri).tolist())))
        satirlar += self._deyimler(self.plan.deyimler)
        satirlar.append(f"return [{', '.join(map(self.d.serilmis, self.plan.sonuclar))}], cikti")
        govde = icerde([self.d.onde(), *satirlar])
        return "\n".join(["def calistir(girdiler, cizelgeler):", *govde])

    def _deyimler(self, deyimler: list[Atama | Dongu]) -> Iterator[str]:
        for deyim in deyimler:
            if isinstance(deyim, Dongu):
                with self.d.dongude():
                    yield from self._geriye(deyim) if deyim.serit < 0 else self._ileriye(deyim)
            elif not self.plan.gereksiz(deyim):
                yield from self._atama(deyim)

    def _kayit(self) -> str:
        return demet([ad for no in sorted(self.plan.serit) for ad in self.d.adlar(no)])

    def _ileriye(self, dongu: Dongu) -> Iterator[str]:
        (sayac,), (bas,), (son,) = map(self.d.adlar, (dongu.sayac, dongu.bas, dongu.son))
        govde = dongu.govde
        yield from ["serit = []"] * dongu.serit
        if okuma := kestirmeler.sayacin_tek_isi(self.plan, dongu):
            cizelge = f"cizelgeler[{okuma.ifade.ek}]"
            yield f"for {self.d.sol(okuma.hedef)} in {cizelge}[floor({bas}):floor({son})]:"
            govde = [deyim for deyim in govde if deyim is not okuma]
        else:
            yield f"for {sayac} in range(floor({bas}), floor({son})):"
        satirlar = list(self._deyimler(govde))
        if dongu.serit:  # şerittekiler gövdede birer kez yazılır; sonunda hepsi yerindedir
            satirlar.append(f"serit.append({self._kayit()})")
        yield from icerde(satirlar)

    def _geriye(self, dongu: Dongu) -> Iterator[str]:
        atlananlar = kestirmeler.sonraki_yineleme_icin(self.plan, dongu)
        ertelenenler = list(filter(self.d.kapali, kestirmeler.ertelenebilenler(self.plan, dongu)))
        self.ertelenenler += ertelenenler
        satirlar = [f"{self._kayit()} = kayit"]
        for atlanir, obek in groupby(enumerate(dongu.govde), lambda oge: oge[0] in atlananlar):
            if kod := list(self._deyimler([deyim for _, deyim in obek])):
                satirlar += _eger("kayit is not ilk_kayit", kod) if atlanir else kod
        yield from (f"e{no} = []" for no in ertelenenler)
        yield "ilk_kayit = serit and serit[0]"
        yield "for kayit in reversed(serit):"
        yield from icerde(satirlar)
        yield from (f"dis_carpimlari_ekle({self.d.adlar(no)[0]}, e{no})" for no in ertelenenler)

    def _atama(self, atama: Atama) -> Iterator[str]:
        (ad, girdiler, ek, _), hedef = atama.ifade, self.d.adlar(atama.hedef)
        if carpanlar := kestirmeler.eklenen_dis_carpim(self.plan, atama):
            yield from self._dis_carpimi_ekle(atama, *carpanlar)
            return
        if ad in OGE_OGE:
            yield from self._oge_oge(atama)
            return
        if ad == "toplam":
            yield from self._toplam(hedef[0], *girdiler)
            return
        adlar = list(map(self.d.adlar, girdiler))
        match ad:
            case "@" | "devrik@" if atama.hedef in self.durumla_carpimlar:
                yield from _eger(" or ".join(adlar[1]), list(self._carpim(hedef, atama.ifade)))
                yield f"else: {' = '.join(hedef)} = 0.0"
            case "@" | "devrik@":
                yield from self._carpim(hedef, atama.ifade)
            case "devrik" if self.d.kapali(atama.hedef):
                yield f"{hedef[0]} = list(zip(*{adlar[0][0]}))"
            case "devrik":
                satir = self.plan.bicimler[girdiler[0]][0]
                yield f"{demet(hedef)} = {demet(_satir_satir(adlar[0], satir))}"
            case "en_buyuk":
                yield f"{hedef[0]} = max({demet(adlar[0])})"
            case "satir":
                sira = adlar[0][0] if girdiler[0] in self.plan.sayaclar else f"floor({adlar[0][0]})"
                yield f"{self.d.sol(atama.hedef)} = cizelgeler[{ek}][{sira}]"
            case "sutun":
                yield f"{demet(hedef)} = {adlar[0][0]}[floor({adlar[1][0]})]"
            case "sutuna_ekle":
                sutun = f"{hedef[0]}[floor({adlar[1][0]})]"
                yield f"{sutun} = tuple(map(add, {sutun}, {demet(adlar[2])}))"
            case "yaz":
                yield f"cikti += {demet(list(map(self.d.serilmis, girdiler)))}"
            case _:  # dilim, birlestir, sar ve ac
                kaynaklar = [kaynak for parca in adlar for kaynak in parca][ek or 0 :]
                yield from map("{} = {}".format, hedef, kaynaklar)

    def _toplam(self, hedef: str, ilk: int, deger: int | Ifade) -> Iterator[str]:
        (baslangic,) = self.d.adlar(ilk)
        bicim = self.plan.bicimler[deger] if isinstance(deger, int) else deger.bicim
        if self.yerlesim.kapali(bicim):
            yield from kapali.toplam(self.d, hedef, baslangic, deger, bicim)
        else:
            terimler = _satir_satir(self._ogeler(deger, bicim).en_az(CARPIM), (*bicim, 1)[0])
            yield from topla(hedef, [baslangic] * (baslangic != "-0.0") + terimler)

    def _terimler(self, carpim: Ifade) -> list[list[str]]:
        """Açık bir matrisle çarpımda, sonucun her öğesinin terimleri."""
        M, x = self.d.adlar(carpim.girdiler[0]), self.d.adlar(carpim.girdiler[1], *carpim.bicim)
        satir = self.plan.bicimler[carpim.girdiler[0]][0]
        if carpim.ad == "@":
            siralar = [M[i::satir] for i in range(satir)]
        else:
            siralar = [M[i : i + satir] for i in range(0, len(M), satir)]
        return [list(map("{} * {}".format, sira, x)) for sira in siralar]

    def _carpim(self, hedef: list[str], carpim: Ifade) -> Iterator[str]:
        if self.d.kapali(carpim.girdiler[0]):
            yield from kapali.carpim(self.d, hedef, *carpim.girdiler)
        else:
            for sonuc, terimler in zip(hedef, self._terimler(carpim), strict=True):
                yield from topla(sonuc, terimler)

    def _ogeler(self, ifade: int | Ifade, bicim: Bicim, *, yatay: bool = False) -> Ogeler:
        """Açık bir sonucun öğeleri. Bir vektör satırlarla, ``yatay`` ise sütunlarla eşlenir."""
        if isinstance(ifade, int):
            adlar = self.d.adlar(ifade)
            if yatay:
                return Ogeler([ad for ad in adlar for _ in range(bicim[0])])
            return Ogeler(adlar * (prod(bicim) // len(adlar)))
        if ifade.ad in CARPIMLAR:
            return Ogeler(list(map(" + ".join, self._terimler(ifade))), TOPLAM)
        return ic_ice(ifade, lambda girdi, yatay: self._ogeler(girdi, bicim, yatay=yatay))

    def _oge_oge(self, atama: Atama) -> Iterator[str]:
        if self.d.kapali(atama.hedef):
            yield from kapali.oge_oge(self.d, self.plan, atama)
        else:
            ogeler = self._ogeler(atama.ifade, self.plan.bicimler[atama.hedef])
            yield from map("{} = {}".format, self.d.adlar(atama.hedef), ogeler.metinler)

    def _dis_carpimi_ekle(self, atama: Atama, g: int, h: int) -> Iterator[str]:
        satir, sutun = self.plan.bicimler[atama.hedef]
        sol, sag = self.d.adlar(g, sutun), self.d.adlar(h, satir)
        if atama.hedef in self.ertelenenler:
            obekler = [(sag, [f"e{atama.hedef}.append(({demet(sol)}, {demet(sag)}))"])]
        elif self.d.kapali(atama.hedef):
            obekler = [(sag, list(kapali.oge_oge(self.d, self.plan, atama)))]
        else:
            carpimlar = [f"{a} * {b}" for b in sag for a in sol]
            satirlar = list(map("{} += {}".format, self.d.adlar(atama.hedef), carpimlar))
            obekler = [(sag, satirlar)]
            if self.islemler[h].ad == "satir":  # durum ya hep ya hiç sıfırdır; veride sütun sütun
                obekler = [([b], satirlar[j * satir :][:satir]) for j, b in enumerate(sag)]
        for carpanlar, kod in obekler:
            yield from _eger(" or ".join(carpanlar), kod) if g in self.birikenler else kod


def _eger(kosul: str, satirlar: list[str]) -> list[str]:
    return [f"if {kosul}:", *icerde(satirlar)]


def _satir_satir(ogeler: list[str], satir: int) -> list[str]:
    return [oge for i in range(satir) for oge in ogeler[i::satir]]
