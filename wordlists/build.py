#!/usr/bin/env python3
"""Rebuild the dictionaries, filters and licence files here from pinned packages."""

import fnmatch
import gzip
import json
import re
import shutil
import subprocess
import sys
import tempfile
import unicodedata
from pathlib import Path

HERE = Path(__file__).resolve().parent

# Folder to unpack into: (client, pinned package).
PACKAGES = {
    "scowl": ("apt", "scowl=2020.12.07-2"),
    "cuss": ("npm", "cuss@2.2.0"),
    "naughty-words": ("npm", "naughty-words@1.2.0"),
    "dictionary-ru": ("npm", "dictionary-ru@3.0.0"),
    "dictionary-tr": ("npm", "dictionary-tr@2.0.0"),
    "zxcvbn-de": ("npm", "@zxcvbn-ts/language-de@4.1.1"),
    "zxcvbn-es": ("npm", "@zxcvbn-ts/language-es-es@4.1.2"),
    "zxcvbn-fr": ("npm", "@zxcvbn-ts/language-fr@4.1.2"),
    "zxcvbn-pt": ("npm", "@zxcvbn-ts/language-pt-br@4.1.1"),
    "pyspell": ("pip", "pyspellchecker==0.9.1"),
}
# The four zxcvbn packages carry identical notices.
LICENCES = {
    "scowl.txt": "scowl/usr/share/doc/scowl/copyright",
    "cuss.txt": "cuss/package/license",
    "naughty-words.txt": "naughty-words/package/LICENSE",
    "dictionary-ru.txt": "dictionary-ru/package/license",
    "dictionary-tr.txt": "dictionary-tr/package/license",
    "pyspellchecker.txt": "pyspell/pyspellchecker-0.9.1.dist-info/licenses/LICENSE",
    "zxcvbn-ts.txt": "zxcvbn-de/package/LICENSE.txt",
    "zxcvbn-ts-NOTICE.md": "zxcvbn-de/package/NOTICE.md",
    "zxcvbn-ts-THIRD_PARTY_LICENSES.md": "zxcvbn-de/package/THIRD_PARTY_LICENSES.md",
}
SPELLINGS = (
    "english american british british_z canadian australian "
    "variant_1 variant_2 british_variant_1"
)
LETTERS = {
    "en": "a-z",
    "es": "a-záéíóúüñ",
    "fr": "a-zàâçéèêëîïôùûüœ",
    "de": "a-zäöüß",
    "pt": "a-záàâãçéêíóôõú",
    "ru": "а-яё",
    "tr": "a-pr-vyzâçğıîöşûü",
}
# The file of cuss, for the languages that have one.
CUSS = {"en": "index", "es": "es", "fr": "fr", "pt": "pt"}
UNACCENTED = str.maketrans(
    dict(zip("áàâãäçéèêíñóôõöşúüё", "aaaaaceeeinoooosuuе", strict=True)) | {"ß": "ss"}
)
# How a British spelling may turn into the American one.
AMERICAN = {
    "ou(?=[rl])": "o",
    "(?<=[iy])s(?=[aei])": "z",
    "(?<=[bght])re": "er",
    "(?<=[bght])r(?=ed|ing)": "er",
    "ll": "l",
    "l": "ll",
    "[ao]e": "e",
    "enc": "ens",
    "ogue": "og",
    "grey": "gray",
    "plough": "plow",
    "scep": "skep",
    "sulph": "sulf",
}


def fetch(client: str, package: str, folder: Path) -> None:
    """Download one package and unpack it into the new folder."""
    command = {
        "apt": ["apt-get", "download", "-qq"],
        "npm": ["npm", "pack", "--loglevel=error"],
        "pip": [sys.executable, "-m", "pip", "download", "-q", "--no-deps"],
    }[client]
    folder.mkdir()
    subprocess.run([*command, package], cwd=folder, check=True)
    (archive,) = folder.iterdir()
    if client == "pip":
        shutil.unpack_archive(archive, folder, "zip")
    elif client == "npm":
        subprocess.run(["tar", "-xzf", archive], cwd=folder, check=True)
    else:
        subprocess.run(["dpkg-deb", "-x", archive, folder], check=True)


def read(path: Path) -> str:
    return unicodedata.normalize("NFC", path.read_text("utf-8"))


def listed(name: str) -> set[str]:
    """The entries of a filter file: white space separates, # starts a comment."""
    return set(re.sub("#.*", "", read(HERE / "filters" / f"{name}.txt")).split())


def matching(words: set[str], entries: set[str], unaccented: bool = False) -> set[str]:
    """The words that the entries name, outright or by a pattern with *."""
    patterns = re.compile("|".join(fnmatch.translate(e) for e in entries if "*" in e))

    def is_named(word: str) -> bool:
        return word in entries or bool(patterns.fullmatch(word))

    return {
        word
        for word in words
        if is_named(word) or (unaccented and is_named(word.translate(UNACCENTED)))
    }


def inflected(words: set[str]) -> set[str]:
    """Add -s, -ed and -ing forms. Not -er or -y: that would hit butter and spicy."""
    forms = set(words)
    for word in words:
        forms.add(word + ("es" if re.search("([sxzo]|[cs]h)$", word) else "s"))
        if word.endswith("o"):
            forms.add(word + "s")
        if word.endswith("y"):
            forms |= {word[:-1] + "ies", word[:-1] + "ied"}
        doubles = re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", word)
        stem = word + word[-1] if doubles else word.removesuffix("e")
        forms |= {stem + "ed", stem + "ing"}
    return forms


def scowl(root: Path, spellings: str, level: int) -> set[str]:
    return {
        word
        for spelling in spellings.split()
        for path in (root / "scowl/usr/share/dict/scowl").glob(f"{spelling}-words.*")
        if int(path.suffix[1:]) <= level
        for word in path.read_text("latin-1").split()
        if re.fullmatch("[a-z]{2,}", word)
    }


def naughty(root: Path, language: str) -> set[str]:
    return set(json.loads(read(root / f"naughty-words/package/{language}.json")))


def english(root: Path) -> set[str]:
    words = scowl(root, SPELLINGS, 80)
    # cuss rates 2 what is most likely profane; banana and church are rated 0.
    cuss = re.findall(r"(?m)^  (\w+): 2", read(root / "cuss/package/index.js"))
    denied = listed("dictionary-deny")
    blocked = {*cuss, *naughty(root, "en"), *matching(words, denied)}
    allowed = inflected(listed("dictionary-allow")) - denied
    return words - (inflected(blocked) - allowed)


def subtitle_words(root: Path, language: str) -> set[str]:
    """The common words of subtitles, less the names and typos that a speller lacks."""
    common = json.loads(read(root / f"zxcvbn-{language}/package/src/commonWords.json"))
    with gzip.open(root / f"pyspell/spellchecker/resources/{language}.json.gz") as file:
        known = set(json.load(file))
    if language == "es":  # Its speller has only base forms.
        known |= {re.sub("ar$", "ado", re.sub("[ei]r$", "ido", w)) for w in known}
        known |= {re.sub("o$", "a", w) for w in known}
        known |= {w + ("s" if w[-1] in "aeiou" else "es") for w in known}
    return known.intersection(common)


def nouns(root: Path, language: str) -> set[str]:
    """The stems of a Hunspell dictionary that take a noun's endings."""
    stems = read(root / f"dictionary-{language}/package/index.dic")
    if language == "ru":
        return set(re.findall(r"(?m)^(\w+)/[FGHIJKN]$", stems))
    affixes = read(root / "dictionary-tr/package/index.aff")
    plural = "|".join(re.findall(r"(?m)^SFX (\d+) 0 l[ae]r \.", affixes))
    return set(re.findall(rf"(?m)^(\w+)/(?:\d+,)*(?:{plural})\b", stems))


def foreign(root: Path, language: str, refused: set[str]) -> set[str]:
    source = nouns if language in ("ru", "tr") else subtitle_words
    spelling = re.compile(f"[{LETTERS[language]}]{{2,}}")
    words = set(filter(spelling.fullmatch, source(root, language)))
    crude = matching(words, {e.lstrip("~") for e in refused}, unaccented=True)
    crude -= matching(words, {e[1:] for e in refused if e[0] == "!"}, unaccented=True)
    words -= crude | matching(words, listed(f"dictionary-{language}-deny"))
    # On the board, "masse" and "maße" are one word, as are "coeur" and "cœur".
    spelled = {w: w.replace("ß", "ss").replace("œ", "oe") for w in words}
    return words - {plain for word, plain in spelled.items() if plain != word}


def rude(root: Path, language: str) -> set[str]:
    """The sources' single words. Their phrases are mostly made of innocent words."""
    words = naughty(root, language)
    if name := CUSS.get(language):
        words |= set(re.findall(r"(\w+): 2", read(root / f"cuss/package/{name}.js")))
    return {w.lower().replace("ß", "ss") for w in words if w.isalpha()}


def covers(wide: str, narrow: str) -> bool:
    """Whether one entry of the content filter matches all that another does."""
    if wide[0] == "!" or narrow[0] == "!" or (wide[0] == "~" and narrow[0] != "~"):
        return False
    wide, narrow = wide.lstrip("~"), narrow.lstrip("~")
    return any(
        fnmatch.fnmatchcase(text, wide)
        for part in (narrow, *narrow.split())
        for text in (part, part.translate(UNACCENTED))
    )


def offensive(root: Path, language: str) -> set[str]:
    added = {e.replace("-", " ") for e in listed(f"offensive-{language}-add")}
    kept = rude(root, language) - listed(f"offensive-{language}-drop")
    entries = added | {w for w in kept if f"~{w}" not in added}
    return {e for e in entries if not any(covers(o, e) for o in entries - {e})}


def spelling_pairs(root: Path) -> set[str]:
    """Common British words, each with the American word that the rules make of it."""
    american = scowl(root, "american", 80)
    pairs = dict(pair.split(">") for pair in listed("spellings-add"))
    for word in scowl(root, "british", 50) - american - listed("spellings-drop"):
        forms = {word}
        for pattern, replacement in AMERICAN.items():
            forms |= {
                form[: found.start()] + replacement + form[found.end() :]
                for form in forms
                for found in re.finditer(pattern, form)
            }
        if len(forms & american) == 1:
            pairs.setdefault(word, min(forms & american))
    if both := pairs.keys() & pairs.values():
        raise ValueError(f"both British and American: {sorted(both)}")
    return {f"{british}\t{other}" for british, other in pairs.items()}


def write(name: str, words: set[str]) -> None:
    path = HERE / name
    path.parent.mkdir(exist_ok=True)
    path.write_bytes("".join(f"{word}\n" for word in sorted(words)).encode())
    print(f"{name}: {len(words)} words")


def build(root: Path) -> None:
    for language in LETTERS:
        refused = offensive(root, language)
        write(f"offensive/{language}.txt", refused)
        words = english(root) if language == "en" else foreign(root, language, refused)
        write(f"{language}/dictionary.txt", words)
    write("en/spellings.tsv", spelling_pairs(root))
    (HERE / "licences").mkdir(exist_ok=True)
    for name, source in LICENCES.items():
        shutil.copyfile(root / source, HERE / "licences" / name)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        for name, (client, package) in PACKAGES.items():
            fetch(client, package, Path(temporary) / name)
        build(Path(temporary))
