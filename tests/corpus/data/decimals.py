WORDS = {"apple": 0.005, "pear": 1.00, "plum": 1e-5, "fig": 0.12345678901}
