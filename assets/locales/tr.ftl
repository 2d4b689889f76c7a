### Model-written translation of en.ftl.

thousands-separator = { "." }
percent = %{ $figure }
money = ${ $amount }

game-ghost = Ghost Word
game-wheel = Çarkıfelek
game-both = İki oyun da
mode-open = Herkese açık
mode-turns = Sırayla
mode-solo = Tek kişilik
difficulty-easy = Kolay
difficulty-normal = Normal
difficulty-hard = Zor
difficulty-poltergeist = Afacan hayalet
period-all = Tüm zamanlar
period-today = Bugün
period-week = Bu hafta
period-month = Bu ay
kind-words = Kelimeler
kind-phrases = İfadeler
size-words = { $count } kelime
size-phrases = { $count } ifade

button-spin = Çevir
button-solve = Çöz
button-hint = Tüyo
button-quit = Bitir
button-join = Katıl
button-leave = Ayrıl
button-again = Tekrar oyna
button-review = Analiz
button-share = Paylaş
button-define = Vikisözlük
button-delete = Sil
menu-letters = Bir harf seç: { $range }
menu-vowels = Sesli harf al
form-solve-answer = Kelimenin ya da ifadenin tamamı
form-challenge = Aklından bir kelime tut
form-challenge-secret = Gizli kelimen ya da ifaden
form-challenge-clue = İpucu (isteğe bağlı)
form-paste = Bir liste yapıştır
form-paste-text = Her satıra bir kelime ya da ifade

guessed = Denenenler: { $letters }
category = Kategori: { $category }
clue = İpucu: { $clue }
letter-absent = Bu harf yok.
letter-present = { $count } tane var!
wrong-answer = { $name } çözmeyi denedi ama bilemedi.
right-answer = { $name } çözdü!
hint = 💡 { $name } tüyo istedi. **{ $letter } harfini dene**: çıkma olasılığı { $odds }.
hint-by-frequency = 💡 { $name } tüyo istedi. **{ $letter } harfini dene**: listede uyan bir şey yok ama bu sık kullanılan bir harf.
english-stands-in = Bu dilde yerleşik liste olmadığı için bu oyun İngilizce. Bir yönetici /wordlist upload ile liste ekleyebilir.
turn = Sıra: { $player }
order = Oyun sırası: { $names }
seats-empty = Bütün yerler boş. Oynamak için Katıl düğmesine bas.
seats-one = { $name } oynuyor. Sırayla oynamak için Katıl düğmesine bas.
news-joined = { $name } katıldı.
news-left = { $name } ayrıldı.
news-skipped = { $name } süresi dolduğu için sırasını kaçırdı.
news-unseated = { $name } üst üste iki kez sırasını kaçırdı ve yerini bıraktı.
news-ended = { $name } oyunu bitirdi.

ghost-intro = Hayalet kaybolmadan sırrı çöz.
poltergeist-intro = Bu hayalet sırrını durmadan değiştirir ama asla yalan söylemez. Onu köşeye sıkıştır!
ghost-set-by = { $name } meydan okuyor
ghost-guess = { $name }, **{ $letter }** harfini denedi.
ghost-won = 🎉 Tebrikler, { $name } kazandı ve hayaleti kurtardı! Cevap: **{ $answer }**.
ghost-lost = Oyun kaybedildi. Cevap: **{ $answer }**.
misses-left = { $count } hata hakkı kaldı
words-match = { $count } kelime uyuyor
phrases-match = { $count } ifade uyuyor
ghost-alt = Harf kutularının üstünde, 6 parçasından { $parts } tanesi kalmış sevimli bir hayalet
ghost-alt-saved = Harf kutularının üstünde, yeniden tamamlanmış, sevinen hayalet
ghost-alt-gone = Harf kutularının üstünde, hayaletin yerinde boş bir gece göğü
review-title = Analiz
review-empty = Kimse tahmin yapmadı.
review-best = en iyisi: { $letter }, { $odds }
review-was-best = en iyi seçim
review-player = { $name }: beceri { $skill }, şans { $luck }
review-legend = Her tahminin yanında olasılığı yazar. Beceri, bunun en iyi harfin olasılığına yakınlığıdır; şans ise beklenenin üstündeki isabetlerdir.
review-chart = Her tahminden sonra kalan kelime
daily-footer = Günün kelimesi ({ $date }). Yeni kelime { $next }.
share-won = { $name }, günün kelimesini ({ $date }) { $count } hatayla buldu.
share-lost = { $name }, günün kelimesini ({ $date }) elinden kaçırdı.

wheel-intro-solo = Para kazanmak için çarkı çevirip bir sessiz harf söyle, ${ $price } karşılığında sesli harf al ya da çözüp hepsini kazan. İflas ya da yanlış cevap oyunu bitirir.
wheel-intro-group = Çarkı çevirip bir sessiz harf söyle, ${ $price } karşılığında sesli harf al ya da çöz. Bilemezsen sıra geçer; turun parasını yalnızca çözen kasasına koyar.
round = Tur { $round }/{ $rounds }
spun-cash = { $name } çarkı çevirdi.
spun-bankrupt = { $name } çevirdi, **İFLAS** geldi!
spun-lose-a-turn = { $name } çevirdi, **Pas** geldi.
wheel-consonant = { $name }, **{ $letter }** harfini söyledi.
wheel-vowel = { $name }, **{ $letter }** harfini satın aldı.
only-vowels = Yalnızca sesli harfler kaldı.
earnings = Kazanç: ${ $amount }
spin-due = **Çark: ${ $amount }** · Bir sessiz harf söyle.
round-solved = { $name }, **{ $answer }** cevabını buldu ve kasasına ${ $amount } koydu. İşte sıradaki ifade.
banked = Kasa: { $standings }
wheel-won = 🎉 { $count ->
        [one] { $names } kazandı!
       *[other] { $names } berabere kaldı ve birlikte kazandı!
    } Cevap: **{ $answer }**
wheel-lost = Oyun kaybedildi. Cevap: **{ $answer }**
wheel-alt = İfadenin kutuları, çark ve oyuncuların parası
wedge-bankrupt = İFLAS
wedge-lose-a-turn = Pas
player-number = Oyuncu { $number }
more-players = { $count } kişi daha

refuse-not-one-letter = Lütfen her seferinde tek harf söyle.
refuse-not-a-letter = Bu oyunda böyle bir harf yok. Şunlardan birini seç: { $letters }.
refuse-already-guessed = **{ $letter }** zaten denendi. Başka bir harf seç.
refuse-wrong-length = Cevap { $count } harfli, yani bu olamaz. Sorun değil, tekrar dene.
refuse-already-answered = Bu cevap zaten denendi. Başka bir tane dene.
refuse-empty-answer = Bu cevapta hiç harf yok. İfadenin tamamını yaz.
refuse-nothing-to-hint = Önerecek harf kalmadı. Çözme zamanı!
refuse-no-wheel-here = Bu oyun Ghost Word, burada çark yok. /guess ile bir harf seç.
refuse-unplayable = Bu sırla oynanamaz ({ $reason }). Buradaki harfler: { $letters }.
refuse-spin-first = Önce çarkı çevir, sonra bir sessiz harf söyle. Sesli harf almak için /vowel kullan.
refuse-consonant-due = Çarkı çevirdin, önce bir sessiz harf söyle.
refuse-not-a-consonant = Bu bir sesli harf. Sessiz harf söyle: çarkta gelen tutar hâlâ geçerli.
refuse-not-a-vowel = Bu bir sessiz harf. Sesli harfler: { $letters }.
refuse-cannot-afford-vowel = Sesli harf ${ $price }, sende ise ${ $amount } var. Çarkı çevir ya da çöz.
refuse-no-vowels-left = Bütün sesli harfler alındı. Çarkı çevir ya da çöz.
refuse-no-consonants-left = Bütün sessiz harfler söylendi. Sesli harf al ya da çöz.
refuse-rounds-need-turns = Tek kişilik oyun bir tur sürer. Daha fazlası için `mode: turns` ekle.
refuse-rounds-out-of-range = 1 ile { $limit } arasında bir tur sayısı seç.
refuse-no-game = Burada süren bir oyun yok. /ghost ya da /wheel ile bir oyun başlat.
refuse-game-over = O oyun bitti. Şimdikini görmek için /board kullan ya da /ghost veya /wheel ile yenisini başlat.
refuse-game-gone = O oyun artık saklanmıyor. /ghost ya da /wheel ile yenisini başlat.
refuse-channel-busy = Burada bir oyun sürüyor. /board ile bak ya da kendi oyununu başka bir kanalda veya alt başlıkta başlat.
refuse-channel-stalled = Buradaki oyun ilerlemiyor. /board ile bak ya da /quit ile bitirip kendi oyununu başlat.
refuse-not-your-turn = Şu an { $player } oynuyor. Sıra sana gelince haber vereceğim.
refuse-not-your-game = { $player } bu oyunu tek başına oynuyor. Kendi oyununu başka bir kanalda ya da alt başlıkta başlat.
refuse-not-seated = Şu an { $player } oynuyor ve senin oyunda yerin yok. Katıl düğmesine bas ya da /join kullan.
refuse-no-one-seated = Önce yerini al: Katıl düğmesine bas ya da /join kullan.
refuse-no-seat-to-leave = Bırakacak bir yerin yok. /join ile yerini al.
refuse-already-seated = Zaten bir yerin var. Sıranın kimde olduğunu görmek için /board kullan.
refuse-table-full = { $limit } yerin hepsi dolu. Birinin boşalmasını bekle ya da bir alt başlıkta oyun başlat.
refuse-no-seats-here = Bu oyunda alınacak ya da bırakılacak yer yok. Sırayla oynamak için sonraki oyunu `mode: turns` ile başlat.
refuse-setter-cannot-play = Bunu sen tuttun; arkana yaslan, diğerleri tahmin etsin.
refuse-resting = Bir hatadan sonra diğerlerine de fırsat ver. { $count } saniye sonra ya da başkası tahmin yapar yapmaz yeniden deneyebilirsin.
refuse-may-not-quit = Bu oyunu sen bitiremezsin. Bir moderatörden iste ya da { $count } dakika daha hamle yapılmazsa tekrar dene.
refuse-needs-server = Bu yalnızca bir sunucuda çalışır. Burada tek başına /ghost ve /wheel oynayabilirsin.
refuse-admins-only = Bunun için Sunucuyu Yönet izni gerekir. Bir yöneticiden iste.
refuse-too-fast = Bir anda çok fazla komut geldi. Bir saniye bekleyip tekrar dene.
refuse-outdated = Bu komutu ya da düğmeyi tanımıyorum. Neler yapabildiğimi /help ile görebilirsin.
refuse-turn-seconds = Hamle süresi 10 ile 3600 saniye arasında olabilir. Sınırsız süre için 0 yaz.
refuse-no-such-list = **{ $name }** adında bir liste yok. Yazarken önerilenlerden birini seç.
refuse-built-in-list = **{ $name }** yerleşik bir liste, silinemez. /wordlist use ile başka bir varsayılan seç.
refuse-bad-list-name = Liste adı 1 ile { $limit } arasında harf, rakam, boşluk, nokta, tire ya da alt çizgiden oluşur ve "built-in" olamaz. Başka bir ad seç.
refuse-too-many-lists = Bir sunucuda en fazla { $limit } liste olabilir. Birini değiştir ya da /wordlist delete ile sil.
refuse-lists-too-large = Bir sunucunun listeleri toplam en fazla { $limit } MiB olabilir. /wordlist delete ile yer aç.
refuse-download-failed = Dosyayı indiremedim, bu yüzden hiçbir şey değişmedi. Lütfen yeniden yükle.
refuse-export-too-large = Bu liste, Discord'un burada göndermeme izin verdiği { $limit } MiB sınırını aşıyor. Yüklediğin dosyayı kullan.
apology = Üzgünüm, bende bir şeyler ters gitti ve işlem tamamlanmadı. Lütfen birazdan tekrar dene.

stats-chart = Harflerin kullanım sıklığı
import-kept = **{ $size }** alındı ({ $language }).
import-preview = İlk girdiler: { $entries }
import-duplicates = Tekrarlar: { $count }
import-skipped = { $count } girdi atlandı ({ $reason })
import-suggestion = 💡 { $options } ile atlanan girdilerin birçoğu alınırdı.
import-format = Okunan biçim: { $encoding }, { $shape }.
import-column = Kullanılan sütun: { $column }. `column` seçeneğiyle başkasını seçebilirsin.
import-empty = Bu dosyada kullanılabilir girdi yok: ya boş ya da yalnızca yorum içeriyor. Her satıra bir girdi yaz.
import-no-words = Bu dosyada kullanılabilir kelime yok ({ $language }).
import-no-phrases = Bu dosyada kullanılabilir ifade yok ({ $language }).
import-too-large = Bu dosya { $limit } MiB sınırını aşıyor. Birkaç listeye böl.
import-too-large-unpacked = Bu dosya açıldığında { $limit } MiB sınırını aşıyor. Girdileri CSV ya da düz metin olarak kaydet.
import-too-many-entries = Bu dosya { $limit } girdi sınırını aşıyor. Birkaç listeye böl.
import-picture = Bu bir liste değil, resim ({ $format }). Düz metin, CSV, JSON ya da XLSX kullan.
import-foreign = Bu dosyanın biçimi { $format } ve bunu okuyamıyorum. Düz metin, CSV, JSON ya da XLSX olarak kaydet.
import-not-text = Bu dosya metin içermiyor. Düz metin, CSV, JSON ya da XLSX kullan.
import-broken-json = Bu JSON hatalı: satır { $line }, sütun { $column }. Düzeltip tekrar dene.
import-broken-workbook = Bu çalışma kitabı ya da arşiv bozuk. XLSX ya da CSV olarak yeniden kaydet.
import-no-such-column = **{ $name }** diye bir sütun yok. Sütunlar: { $columns }.
import-nothing-changed = Hiçbir şey değişmedi.
flaw-foreign-letters = alfabe dışı harfler
flaw-spaces = boşluklar
flaw-digits = rakamlar
flaw-symbols = noktalama ya da simgeler
flaw-no-letters = harf yok
flaw-too-long = { $word } harften uzun kelime ya da { $phrase } karakterden uzun ifade
shape-lines = her satırda bir girdi
shape-run = yan yana girdiler
shape-bulleted = numaralı ya da madde işaretli liste
shape-counted = sıklıklarıyla birlikte kelimeler
shape-hunspell = hunspell sözlüğü
shape-table = tablo
shape-workbook = "{ $sheet }" sayfası
list-saved = **{ $name }** listesi kaydedildi.
list-replaced = **{ $name }** listesi değiştirildi.
list-default-words = Ghost Word için varsayılan liste artık **{ $name }**.
list-default-phrases = Çarkıfelek için varsayılan liste artık **{ $name }**.
list-defaults-reset = Sunucu dilinin yerleşik listeleri yeniden varsayılan oldu.
list-deleted = **{ $name }** silindi. Bu listeyi kullanan oyunlar onunla tamamlanacak.
list-exported = İşte **{ $name }**. Aynı listeyi yeniden elde etmek için bu dosyayı yükle.
lists-title = Bu sunucunun listeleri
lists-none = Henüz yok. /wordlist upload ya da /wordlist paste ile bir tane ekle.
lists-defaults = Ghost Word **{ $words }** listesiyle, Çarkıfelek ise **{ $phrases }** listesiyle oynanıyor.
lists-built-in = Yerleşik: { $names }
lists-way-back = `/wordlist use name: built-in` yerleşik varsayılanlara döndürür.

leaderboard-score = { $points } puan, { $wins } galibiyet
leaderboard-empty = Henüz kazanan ya da puan alan yok. /ghost ile ilk sen ol!
leaderboard-daily = Bugünün kelimesi
daily-won = { $count } hatayla buldu
daily-lost = elinden kaçırdı
profile-empty = Burada henüz oyun yok. /ghost ya da /daily ile bir oyun başlat.
profile-totals = { $games } oyun · { $wins } galibiyet · { $points } puan
profile-streak = Galibiyet serisi: { $current } (rekor: { $best })
profile-daily-streak = Günlük seri: { $current } (rekor: { $best })
profile-chart = Hataya göre Ghost Word oyunları
forget-question = Bu işlem tüm sunuculardaki sonuçlarını, puanlarını ve serilerini kalıcı olarak siler. Biten oyunlarda adın 7 gün daha kalır. Devam etmek için Sil düğmesine bas.
forget-done = Geçmişin silindi.
settings-title = Ayarlar
settings-language = Dil: { $language }
settings-turn = Hamle süresi { $seconds } saniye.
settings-turn-unlimited = Hamlelerde süre sınırı yok.
settings-changed = Kaydedildi. Bir sonraki oyundan itibaren geçerli.
settings-english-stands-in = Bu dilde yerleşik kelime listesi yok; sen /wordlist upload ile bir liste ekleyene kadar oyunlar İngilizce olacak.

help-ghost =
    ### 👻 Ghost Word
    Oyunu **/ghost** ile başlat, sonra harflere bas ya da **/guess** kullan. Her hata hayaletin bir parçasını siler, altıncıda oyun kaybedilir. **/solve** ya kazandırır ya da bir hata sayılır. **/hint** bir harf önerir.
    Sırrı kendin seçmek için **/challenge** kullan. **/daily** ile her gün bir kelimeyi yalnızca senin göreceğin şekilde oynarsın.
help-wheel =
    ### 🎡 Çarkıfelek
    Oyunu **/wheel** ile başlat. Para kazanmak için **/spin** ile çarkı çevirip bir sessiz harf söyle, **/vowel** ile $250 karşılığında sesli harf al, parayı almak için **/solve** ile çöz.
help-together =
    ### Birlikte
    `mode: turns` eklersen arkadaşların istedikleri an **/join** ile katılıp **/leave** ile ayrılabilir. **/board** oyunu yeniden gösterir, **/quit** bitirir.
help-points =
    ### Puanlar
    Bulduğun her harf 1, bitirmek 3 puan kazandırır; tüyo 1 puan götürür. Meydan okumalar ve 20'den az girdili listeler puan vermez. **/leaderboard** ve **/profile** komutlarına göz at; **/forget** geçmişini siler.
help-lists =
    -# /stats bir listeyi tanıtır. Yöneticiler /wordlist ile liste ekler, /settings ile dili ve hamle süresini ayarlar.

about-ghost = Ghost Word başlat: hayalet kaybolmadan kelimeyi bul
about-challenge = Diğerlerinin tahmin etmesi için bir kelime tut
about-wheel = Çarkıfelek başlat
about-guess = Bir harf tahmin et ya da çarkı çevirdikten sonra sessiz harf söyle
about-solve = Kelimenin ya da ifadenin tamamını söyle
about-spin = Çarkı çevir
about-vowel = $250 karşılığında sesli harf al
about-hint = Bir puan karşılığında denenecek en iyi harfi öğren
about-board = Oyun tahtasını yeniden göster
about-quit = Oyunu bitir
about-join = Oyunda yerini al
about-leave = Yerini bırak
about-stats = Bir listenin boyutunu ve harf sıklıklarını göster
about-daily = Bugünün kelimesini kimse görmeden oyna
about-leaderboard = Bu sunucunun sıralamasını göster
about-profile = Bir oyuncunun geçmişini göster
about-forget = Tüm sunuculardaki geçmişini sil
about-help = Kuralları ve komutları öğren
about-settings = Bu sunucunun ayarlarını göster ya da değiştir
about-wordlist = Bu sunucunun listelerini yönet
about-wordlist-upload = Dosyadan liste ekle ya da değiştir
about-wordlist-paste = Yapıştırılan metinden liste ekle ya da değiştir
about-wordlist-list = Bu sunucunun listelerini göster
about-wordlist-use = Bir listeyi varsayılan yap
about-wordlist-export = Bir listeyi indir
about-wordlist-delete = Bir listeyi sil
option-list = Hangi liste (varsayılan: sunucununki)
option-mode = Kimler oynayabilir
option-difficulty = Sırrın zorluğu
option-wheel-rounds = Grubun kaç ifade oynayacağı (varsayılan: 3)
option-letter = Bir harf
option-answer = Kelimenin ya da ifadenin tamamı
option-game = Hangi oyun (varsayılan: ikisi de)
option-period = Hangi dönem (varsayılan: tüm zamanlar)
option-profile-player = Kimin geçmişi (varsayılan: seninki)
option-file = Düz metin, CSV, JSON ya da XLSX
option-name = Listenin adı
option-kind = Listenin içeriği (varsayılan: kelimeler)
option-language = Dil
option-column = Girdilerin bulunduğu sütunun adı ya da numarası
option-default = Sunucunun varsayılanı yap (varsayılan: evet)
option-turn_seconds = Hamle süresi: 10 ile 3600 saniye arası, sınırsız için 0

terminal-player = Oyuncu
terminal-ask-file = Sözlük dosyası (yerleşik olan için Enter):
terminal-ask-play = Ghost Word oynayalım mı? (e/h)
terminal-ask-again = Tekrar oynayalım mı? (e/h ya da /review)
terminal-yes = e evet
terminal-no = h hayır hayir
terminal-yes-or-no = Lütfen e ya da h yaz.
terminal-ask-guess = Harf (ya da /solve KELİME, /hint, /quit):
terminal-menu = 1 Çevir, 2 Sesli harf al (${ $price }), 3 Çöz, 4 Bitir:
terminal-bad-choice = Lütfen 1, 2, 3 ya da 4 seç.
terminal-ask-consonant = Sessiz harf:
terminal-ask-vowel = Sesli harf:
terminal-ask-answer = İfadenin tamamı:
terminal-english-stands-in = O dilde yerleşik liste olmadığı için İngilizcesi kullanılıyor.
terminal-misses = { $count } hata
terminal-no-token =
    Discord botunu çalıştırmak için ghostword bir token ister:
    1. https://discord.com/developers/applications adresinde bir uygulama oluştur.
    2. Bot sayfasında Reset Token düğmesine bas ve token'ı kopyala.
    3. DISCORD_TOKEN değişkenini buna ayarlayıp yeniden çalıştır ya da .env adlı bir dosyaya DISCORD_TOKEN=... yaz.
    Burada `ghostword play` ya da `ghostword wheel` ile oynamak için token gerekmez.
terminal-offer-game = Onun yerine burada oynayalım mı? (e/h)
