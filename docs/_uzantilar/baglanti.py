"""Bir Jupyter çekirdeğiyle, başka hiçbir sürecin kapamayacağı bir adresten konuşmak.

Jupyter boş TCP kapılarını önce seçer, sonra çekirdeğe açtırır. Arada başka bir çekirdek aynı kapıyı
alırsa derleme rastgele düşer. Windows'ta Unix soketi yoktur; orada sayfalar zaten sırayla çalışır.
"""

import os
from pathlib import Path
from secrets import token_hex
from tempfile import gettempdir

from traitlets.config import Config


def cekirdek_ayari() -> Config:
    """Tek bir ``NotebookClient`` için ayar. Soketleri, çekirdek kapanırken Jupyter siler."""
    adres = {"transport": "ipc", "ip": str(Path(gettempdir(), token_hex(6)))}
    return Config(KernelManager=Config(adres if os.name == "posix" else {}))
