"""Sonuçları göstermek: sayılar, tablolar ve şekiller. Paketin başka hiçbir yerine dayanmaz."""
