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
mode-teams = Takımlar
mode-race = Yarış
marathon = Maraton
team-moon = Ay Takımı
team-star = Yıldız Takımı
difficulty-easy = Kolay
difficulty-normal = Normal
difficulty-hard = Zor
difficulty-poltergeist = Afacan hayalet
period-all = Tüm zamanlar
period-today = Bugün
period-week = Bu hafta
period-month = Bu ay
period-last-week = Geçen hafta
period-last-month = Geçen ay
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
button-undo = Geri al
button-play = Oyna
button-next = Sonraki
button-previous = Önceki
button-thread = Alt başlıkta oyna
button-finish = Sonlandır
button-podium = Kürsü
button-report = Rapor
button-help-basics = Temel bilgiler
button-help-matches = Maçlar ve takımlar
button-help-races = Yarışlar
button-help-marathon = Maraton
button-help-daily = Günün kelimesi
button-help-channels = Kanallar ve alt başlıklar
button-help-fair-play = Adil oyun
button-help-moderation = Moderasyon
menu-letters = Bir harf seç: { $range }
menu-vowels = Sesli harf al
form-solve-answer = Kelimenin ya da ifadenin tamamı
form-challenge = Aklından bir kelime tut
form-challenge-secret = Gizli kelimen ya da ifaden
form-challenge-clue = İpucu (isteğe bağlı)
form-paste = Bir liste yapıştır
form-paste-text = Her satıra bir kelime ya da ifade
form-add = Bir listeye ekle
form-edit = Bir listeyi düzenle
form-entries = Alt alta yaz ya da: girdi | ipucu | kategori

guessed = Denenenler: { $letters }
category = Kategori: { $category }
clue = İpucu: { $clue }
letter-absent = Bu harf yok.
letter-present = { $count } tane var!
wrong-answer = { $name } çözmeyi denedi ama bilemedi.
right-answer = { $name } çözdü!
hint = 💡 { $name } tüyo istedi. **{ $letter } harfini dene**: çıkma olasılığı { $odds }.
hint-by-frequency = 💡 { $name } tüyo istedi. **{ $letter } harfini dene**: bu sık kullanılan bir harf.
english-stands-in = Bu dilde yerleşik liste olmadığı için bu oyun İngilizce. Bir yönetici /wordlist upload ile liste ekleyebilir.
turn = Sıra: { $player }
order = Oyun sırası: { $names }
seats-empty = Bütün yerler boş. Oynamak için Katıl düğmesine bas.
seats-one = { $name } oynuyor. Sırayla oynamak için Katıl düğmesine bas.
news-joined = { $name } katıldı.
news-left = { $name } ayrıldı.
news-skipped = { $name } süresi dolduğu için sırasını kaçırdı.
news-unseated = { $name } üst üste iki kez sırasını kaçırdı ve yerini bıraktı.
news-kicked = Bir moderatör { $name } adlı oyuncunun yerini boşalttı.
news-ended = { $name } oyunu bitirdi.
news-walked-away = Herkes gitti, bu yüzden oyun burada bitiyor.
still-there = ⏳ Orada mısın? Oyunun sende kalması için bir hamle yap: süren { $countdown } doluyor.
waiting = Bu kelime oynamak isteyen herkesi bekliyor: bir harf denemen yeter. Kendi oyununu başlatırsan yerini ona bırakır.
too-many-hints = { $limit } tüyodan fazlası alındığı için bunu bitirmek puan kazandırmaz.
points-withheld = Bu oyun sıralamaya puan eklemez: tek başına oynadığın oyunlardan günde yalnızca ilk { $limit } tanesi puan verir. Bir arkadaşınla oyna ya da yarın yine gel!
cannot-post = Kaçırılan sıraları burada duyuramıyorum. Bir yönetici bana eksik izni verebilir: { $permissions }.
posts-refused = Discord, kaçırılan sıraları burada duyurmama izin vermiyor. Bir yönetici beni şu izinlerle sunucuya bot olarak ekleyebilir: { $permissions }.
permission-view-channel = Kanalı Görüntüle
permission-send-messages = Mesaj Gönder
permission-send-in-threads = Alt Başlıklarda Mesaj Gönder
permission-attach-files = Dosya Ekle
permission-embed-links = Bağlantı Yerleştir
permission-create-threads = Herkese Açık Alt Başlık Oluştur
running-board = Süren oyun: { $link }
thread-opened = 🧵 { $name }, { $thread } alt başlığında bir oyun başlattı.

ghost-intro = Hayalet kaybolmadan sırrı çöz.
poltergeist-intro = Bu hayalet sırrını durmadan değiştirir ama asla yalan söylemez. Onu köşeye sıkıştır!
ghost-set-by = { $name } meydan okuyor
ghost-guess = { $name }, **{ $letter }** harfini denedi.
ghost-won = 🎉 Tebrikler, { $name } kazandı ve hayaleti kurtardı! Cevap: **{ $answer }**.
ghost-lost = Oyun kaybedildi. Cevap: **{ $answer }**.
challenge-ended = Bu meydan okuma erken bitirildi, bu yüzden yanıtı gizli kalıyor.
misses-left = { $count } hata hakkı kaldı
words-match = { $count } kelime uyuyor
phrases-match = { $count } ifade uyuyor
ghost-alt = Harf kutularının üstünde, 6 parçasından { $parts } tanesi kalmış sevimli bir hayalet
ghost-alt-saved = Harf kutularının üstünde, yeniden tamamlanmış, sevinen hayalet
ghost-alt-gone = Harf kutularının üstünde, hayaletin yerinde boş bir gece göğü
review-title = Analiz
review-empty = Kimse tahmin yapmadı.
review-none = Bir meydan okumanın analizi ancak sonuna kadar oynandıysa ve yanıtı listede varsa olur.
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
round-won = 🎉 { $name } bu turu kazandı ve kasasına ${ $amount } koydu! Cevap: **{ $answer }**
banked = Kasa: { $standings }
wheel-won = 🎉 { $name } kazandı! Cevap: **{ $answer }**
wheel-lost = Oyun kaybedildi. Cevap: **{ $answer }**
wheel-alt = İfadenin kutuları, çark ve oyuncuların parası
wedge-bankrupt = İFLAS
wedge-lose-a-turn = Pas
player-number = Oyuncu { $number }
more-players = { $count } kişi daha

word-of = Kelime { $round }/{ $rounds }
word-number = Kelime { $round }
match-intro = Her harf 1, kelimeyi bitirmek 3 puan kazandırır. Tüyo 1 puan götürür.
word-lost = Bu kelime elden kaçtı. Cevap: **{ $answer }**
last-word = Son cevap: **{ $answer }**
score = Skor: { $standings }
and-more = ve { $count } diğeri
points = { $count } puan
misses = { $count } hata
hints = { $count } tüyo
news-joined-team = { $name } artık { $team } için oynuyor.
news-team-skipped = { $team } için süre doldu.
news-deserted = İki takımdan da ses çıkmıyor, bu yüzden maç burada bitiyor.
news-idle = Bir gündür kimse oynamadı, bu yüzden maç burada bitiyor.
out-of-words = Bu listenin tüm kelimeleri artık engellenmiş olduğu için maç burada bitiyor.
team-empty = rakip olmak için Katıl düğmesine bas!
marathon-intro = Üst üste kaç kelime kurtarabilirsin? Üç kolay, beş normal, dört zor, sonra da afacan hayalet.
marathon-record = Rekor: { $count }
marathon-saved = Üst üste kurtarılan kelime: { $count }
marathon-beaten = 🏆 Bu kanalın rekoru kırıldı! Tebrikler, { $names }!
podium-title = Kürsü
podium-won = { $count ->
        [one] { $names } kazandı!
       *[other] { $names } berabere kaldı ve birlikte kazandı!
    }
podium-empty = Bu sefer kimse oynamadı.
podium-best = En iyi oyuncular: { $names }
podium-alt = Kürsünün üstünde sevinen hayalet. { $places }
report-title = Rapor · zordan kolaya
report-solved-by = { $name } çözdü
report-solved-count = { $tried } kişiden { $solved } kişi çözdü
report-unsolved = çözülemedi
report-place = Sıralaman: { $place }/{ $count }

race-intro = Herkes aynı kelimeleri kendine özel bir tahtada çözer. **Oyna** düğmesine bas!
race-rules = En çok kelime çözen kazanır; eşitlikte önce en az hata ve tüyoya, sonra en kısa süreye bakılır.
race-ends = ⏳ Bitiş: { $countdown }
race-over = Bu yarış bitti.
race-empty = Henüz kimse başlamadı.
race-solved = { $solved }/{ $rounds } çözüldü
race-more = ve { $count } yarışmacı daha
race-press-next = Hazır olunca **Sonraki** düğmesine bas. Süren işliyor.
race-done = 🏁 Bitirdin! Çözülen: { $solved }/{ $rounds }, süre: { $time }. Kürsü yarış bitince açıklanacak.
race-cannot-post = Buraya kendiliğimden mesaj gönderemiyorum. Süre dolunca aşağıdaki ilk düğme kürsüyü gösterir.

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
refuse-rounds-need-turns = Tek kişilik oyun bir tur sürer. Daha fazlası için `mode: turns` ya da `mode: teams` seç.
refuse-rounds-out-of-range = 1 ile { $limit } arasında bir tur sayısı seç.
refuse-minutes-out-of-range = Bir yarış 1 ile { $limit } dakika arasında sürer.
refuse-minutes-need-race = Yalnızca yarışların süresi dakikayla belirlenir. `mode: race` ekle ya da `minutes` seçeneğini çıkar.
refuse-poltergeist-cannot-race = Afacan hayalet her tahminden sonra kelimesini değiştirir, yani yarışmacılara aynı kelime gelmez. Başka bir `difficulty` ya da `mode` seç.
refuse-poltergeist-has-no-clue = Afacan hayalet hiçbir kelimede karar kılmaz, bu yüzden verecek ipucu yok. `clues` seçeneğini çıkar ya da başka bir `difficulty` seç.
refuse-round-over = O tur bitti, yani bir şey kaybetmedin. En yeni tahtada oyna ya da /board kullan.
refuse-earlier-answer = Bu, önceki turlardan birinin cevabıydı. Sorun değil, başka bir tane dene.
refuse-not-your-teams-turn = Şu an { $team } oynuyor. Sen { $own } için oynuyorsun, hazır ol!
refuse-no-team = Henüz bir takımda değilsin. Katıl düğmesine bas ya da /join kullan.
refuse-press-next = O kelime bitti. Tahtandaki Sonraki ya da yarış mesajındaki Oyna düğmesine bas.
refuse-race-over = O yarış bitti. Mesajındaki ilk düğme kürsüyü gösterir.
refuse-race-full = Bu yarış { $limit } yarışmacıyla doldu. `/ghost mode: race` ile yenisini başlat.
refuse-too-many-races = Bir sunucuda aynı anda en fazla { $limit } yarış olabilir. Birinin bitmesini bekle ya da başlatan kişiden veya bir moderatörden Sonlandır düğmesine basmasını iste. /board kanaldaki yarışı yeniden gösterir.
refuse-race-repeated = Bu yarış zaten yeniden başlatıldı. Yenisinde Oyna düğmesine bas ya da `/ghost mode: race` ile başka bir yarış başlat.
refuse-may-not-finish = Yarışı yalnızca başlatan kişi ya da bir moderatör erken sonlandırabilir. Katılmak için Oyna düğmesine bas.
refuse-no-game = Burada süren bir oyun yok. /ghost ya da /wheel ile bir oyun başlat.
refuse-game-over = O oyun bitti. Şimdikini görmek için /board kullan ya da /ghost veya /wheel ile yenisini başlat.
refuse-game-gone = O oyun artık saklanmıyor. /ghost ya da /wheel ile yenisini başlat.
refuse-game-damaged = Üzgünüm, o oyunu artık okuyamıyorum, bu yüzden sonuçsuz olarak bitirdim. Yenisini başlatabilirsin.
refuse-channel-busy = Burada bir oyun sürüyor. /board ile bak ya da kendi oyununu başka bir kanalda veya alt başlıkta başlat.
refuse-channel-stalled = Buradaki oyun ilerlemiyor. /board ile bak ya da /quit ile bitirip kendi oyununu başlat.
refuse-waiting = Bu kelimeye henüz kimse başlamadı, yani bitirecek bir şey yok. Herhangi bir oyun başlatırsan yerini ona bırakır.
refuse-daily-closed = O günün kelimesi, gün bittikten bir saat sonra kapandı. Bugününkini /daily ile oyna.
refuse-thread-permission = Burada alt başlık açamıyorum. Bir yönetici bana eksik izni verebilir: { $permissions }.
refuse-no-threads = Burada alt başlık açamadım. Bunun için bir sunucuda metin kanalı, Herkese Açık Alt Başlık Oluştur izni ve bir alt başlık için daha yer gerekir. Böyle bir kanalda tekrar dene ya da alt başlık açmadan oyna.
refuse-too-many-threads = Son { $minutes } dakikada { $limit } alt başlık açtın. Onlardan birinde oyna ya da biraz sonra tekrar dene.
refuse-not-your-turn = Şu an { $player } oynuyor. Sıra sana gelince haber vereceğim.
refuse-not-your-game = { $player } bu oyunu tek başına oynuyor. Kendi oyununu başka bir kanalda ya da alt başlıkta başlat.
refuse-not-seated = Şu an { $player } oynuyor ve senin oyunda yerin yok. Katıl düğmesine bas ya da /join kullan.
refuse-no-one-seated = Önce yerini al: Katıl düğmesine bas ya da /join kullan.
refuse-no-seat-to-leave = Bırakacak bir yerin yok. /join ile yerini al.
refuse-no-seat-to-free = { $player } için burada boşaltılacak bir yer yok. `/mod ban` birinin oynamasını engeller, `/mod remove` oyunu bitirir.
refuse-already-seated = Zaten bir yerin var. Sıranın kimde olduğunu görmek için /board kullan.
refuse-table-full = { $limit } yerin hepsi dolu. Birinin boşalmasını bekle ya da bir alt başlıkta oyun başlat.
refuse-no-seats-here = Bu oyunda alınacak ya da bırakılacak yer yok. Sırayla oynamak için sonraki oyunu `mode: turns` ya da `mode: teams` ile başlat.
refuse-setter-cannot-play = Bunu sen tuttun; arkana yaslan, diğerleri tahmin etsin.
refuse-resting = Bir hatadan sonra diğerlerine de fırsat ver. { $count } saniye sonra ya da başkası bir harf bulur bulmaz yeniden deneyebilirsin.
refuse-may-not-quit = Bu oyunu sen bitiremezsin. Bir moderatörden iste ya da { $count } dakika daha hamle yapılmazsa tekrar dene.
refuse-needs-server = Bu yalnızca bir sunucuda çalışır. Burada tek başına /ghost ve /wheel oynayabilirsin.
refuse-admins-only = Bunun için Sunucuyu Yönet izni gerekir. Bir yöneticiden iste.
refuse-moderators-only = Bunun için Mesajları Yönet izni gerekir. Bir moderatörden iste.
refuse-banned = Bu sunucuda oynaman yasaklandı. Bir moderatör yasağı kaldırabilir. /help ve /forget komutlarını yine kullanabilirsin.
refuse-may-not-write = Burada mesaj gönderme iznin olmadığı için bunu senin adına paylaşamam. Yazabildiğin bir kanalda dene.
refuse-challenges-off = Bu sunucuda meydan okumalar kapalı. Onun yerine /ghost oyna.
refuse-offensive = Kelimen ya da ipucun hakaret veya küfür gibi okunuyor, bu yüzden paylaşmadım. Kötü bir niyetin yoksa başka türlü yaz.
refuse-link = Kelimende ya da ipucunda bağlantı veya davet var, bu yüzden paylaşmadım. Onu çıkar ya da noktadan sonra boşluk bırak.
refuse-blocked-word = Kelimende ya da ipucunda bu sunucunun engellediği bir kelime var. Başka bir tane dene.
refuse-all-blocked = **{ $name }** listesinin tamamı engellenmiş olduğu için çekilecek bir şey kalmadı. Bir moderatör `/mod unblock` ile bir kelimeyi serbest bırakabilir.
refuse-already-shared = Bu sonucu zaten paylaştın. Yarın yeni bir kelime var!
refuse-nothing-to-remove = Burada süren ortak bir oyun yok. Bir yarışı bitirmek için mesajındaki Sonlandır düğmesine bas. Biten bir tahtayı diğer mesajlar gibi silebilirsin.
refuse-too-many-bans = Bir sunucuda en fazla { $limit } yasak olabilir. Önce `/mod unban` ile birini kaldır.
refuse-not-banned = { $player } burada yasaklı değil. Yasaklıları `/mod show` listeler.
refuse-too-many-blocked = Bir sunucu en fazla { $limit } kelime engelleyebilir. Önce `/mod unblock` ile birinin engelini kaldır.
refuse-no-word-to-block = İçinde harf ya da rakam olan, en fazla { $limit } karakterlik tek bir kelime veya ifade yaz.
refuse-several-to-block = Bu birkaç kelimeye benziyor. Birer birer yaz; bir ifadeyse virgüllerini çıkar.
refuse-not-blocked = **{ $word }** burada engellenmiş değil. Engellenenleri `/mod show` listeler.
refuse-nothing-to-reset = Bu oyuncunun bu sunucuda geçmişi yok, yani silinecek bir şey yok.
refuse-too-fast = Bir anda çok fazla komut geldi. Bir saniye bekleyip tekrar dene.
refuse-outdated = Bu komutu ya da düğmeyi tanımıyorum. Neler yapabildiğimi /help ile görebilirsin.
refuse-turn-seconds = Hamle süresi 10 ile 3600 saniye arasında olabilir. Sınırsız süre için 0 yaz.
refuse-no-such-zone = **{ $name }** adında bir saat dilimi yok. Yakınındaki büyük bir şehrin adını İngilizce yaz ve önerilenlerden birini seç, örneğin Europe/Berlin.
refuse-recap-hour = Dünün kelimesi günün ilk saatinde hâlâ açık olduğundan, özet için `hour` 1 ile 23 arasında olmalı.
refuse-setup-permission = Bu kanala kendiliğimden mesaj gönderemiyorum, bu yüzden hiçbir şey değişmedi. Önce bana eksik izni ver: { $permissions }.
refuse-too-many-setups = Bir sunucuda en fazla { $limit } kanal için kurulum yapılabilir. Önce birini kaldır: o kanalda `/setup list: built-in autoplay: false recap: false` kullan.
refuse-no-such-list = **{ $name }** adında bir liste yok. Yazarken önerilenlerden birini seç.
refuse-built-in-list = **{ $name }** yerleşik bir liste, silinemez. /wordlist use ile başka bir varsayılan seç.
refuse-built-in-fixed = **{ $name }** yerleşik bir liste, değiştirilemez. /wordlist export ile indir ve kendi sürümünü yükle.
refuse-no-such-entry = **{ $name }** listesinde **{ $entry }** yok. Yazarken önerilenlerden birini seç.
refuse-last-entry = Bu, **{ $name }** listesinin son girdisi ve bir listede en az bir girdi olmalı. Önce başka bir girdi ekle ya da listeyi /wordlist delete ile sil.
refuse-too-long-to-edit = **{ $name }** listesi forma sığmıyor: form en fazla { $limit } karakter alır. /wordlist add ve /wordlist remove kullan ya da listeyi /wordlist export ile indir, dosyayı değiştirip yeniden yükle.
refuse-list-changed = Az önce biri **{ $name }** listesini değiştirdi, bu yüzden değişikliğini kaydetmedim. /wordlist show ile listeye bakıp tekrar dene.
refuse-cannot-undo = Bu artık geri alınamaz. Bir listede yalnızca son değişiklik, bir kez ve bir gün içinde geri alınabilir.
refuse-file-gone = O dosya artık bende yok ya da listesi o zamandan beri değişti. Yeniden yükle ve yeni raporun altındaki düğmeye bas.
refuse-bad-list-name = Liste adı 1 ile { $limit } arasında harf, rakam, boşluk, nokta, tire ya da alt çizgiden oluşur ve "built-in" olamaz. Başka bir ad seç.
refuse-too-many-lists = Bir sunucuda en fazla { $limit } liste olabilir. Birini değiştir ya da /wordlist delete ile sil.
refuse-lists-too-large = Bir sunucunun listeleri toplam en fazla { $limit } MiB olabilir. /wordlist delete ile yer aç.
refuse-lists-in-use = Bir sunucunun listeleri toplam en fazla { $limit } MiB olabilir; oyunların hâlâ kullandığı eski sürümler de o oyunlar bittikten 7 gün sonrasına kadar buna dahildir. Daha sonra tekrar dene ya da /wordlist delete ile yer aç.
refuse-list-damaged = Üzgünüm, **{ $name }** listesi bozuk. Bir yönetici listeyi yeniden yükleyebilir ya da /wordlist delete ile silebilir.
refuse-download-failed = Dosyayı indiremedim, bu yüzden hiçbir şey değişmedi. Lütfen yeniden yükle.
refuse-export-too-large = Bu liste, Discord'un burada göndermeme izin verdiği { $limit } MiB sınırını aşıyor. Yüklediğin dosyayı kullan.
file-refused = Discord bu dosyayı burada eklememe izin vermiyor. Başka bir kanalda dene ya da bana Dosya Ekle iznini ver.
apology = Üzgünüm, bende bir şeyler ters gitti ve bunun sayılıp sayılmadığını bilemiyorum. Lütfen tekrar denemeden önce kontrol et: /board oyunu gösterir.

stats-chart = Harflerin kullanım sıklığı
import-kept = **{ $size }** alındı ({ $language }).
import-added = **{ $size }** eklendi. Toplam: { $total }.
import-nothing-new = Bunların hepsi zaten listede var.
import-preview = Oyunda şöyle görünecekler:
import-too-short = Bir listenin sıralamaya puan eklemesi için en az { $limit } girdi gerekir, bu yüzden bu liste puan vermez.
import-duplicates = Tekrarlar (birer kez alındı): { $count }
import-headings = Başlıklar ve yorumlar (oyuna alınmadı): { $count }
import-unused-columns = Kullanılmayan sütunlar: { $names }
import-unused-sheets = Kullanılmayan sayfalar: { $names }
import-unused-parts = Dosyanın kullanılmayan bölümleri: { $names }
import-suggestion = 💡 { $options } ile daha fazla girdi alınır.
import-format = Okunan biçim: { $shape }.
import-column = Oyunda kullanılan sütun: { $column }.
import-sheets = Oyunda kullanılan sayfalar: { $names }.
import-encoding = Dosyayı { $encoding } olarak okudum. Harfler bozuk görünüyorsa UTF-8 olarak yeniden kaydet.
import-other-readings = İstediğin bu değil mi? Başka bir biçimde okumam için aşağıdaki düğmelerden birine bas.
import-other-reading = Başka bir okuma biçimi: { $option } ({ $label })
import-empty = Bu dosyada kullanılabilir girdi yok: ya boş ya da yalnızca yorum içeriyor. Her satıra bir girdi yaz.
import-no-words = Bu dosyada kullanılabilir kelime yok ({ $language }).
import-no-phrases = Bu dosyada kullanılabilir ifade yok ({ $language }).
import-too-large = Bu dosya { $limit } MiB sınırını aşıyor. Birkaç listeye böl.
import-too-large-unpacked = Bu dosya açıldığında { $limit } MiB sınırını aşıyor. Girdileri CSV ya da düz metin olarak kaydet.
import-too-many-entries = Bu dosya { $limit } girdi sınırını aşıyor. Birkaç listeye böl.
import-picture = Bu bir liste değil, resim ({ $format }). Düz metin, CSV, JSON, YAML, XLSX ya da ODS kullan.
import-foreign = Bu dosyanın biçimi { $format } ve bunu okuyamıyorum. Düz metin, CSV, JSON, YAML, XLSX ya da ODS olarak kaydet.
import-not-text = Bu dosya metin içermiyor. Düz metin, CSV, JSON, YAML, XLSX ya da ODS kullan.
import-broken-json = Bu JSON hatalı: satır { $line }, sütun { $column }. Düzeltip tekrar dene.
import-broken-yaml = Bu YAML hatalı: satır { $line }, sütun { $column }. Düzeltip tekrar dene.
import-intricate-yaml = Bu YAML'de tek bir parantez çiftinin içinde çok fazla şey ya da çok fazla çapa var. JSON olarak ya da her satırda bir girdi olacak şekilde kaydet.
import-broken-source = Bu programdaki listeyi { $line }. satırda okuyamıyorum. Düzelt ya da yalnızca girdileri, her satıra bir tane olacak şekilde düz metin olarak kaydet.
import-no-list-in-source = Bu programda kelime listesi bulamadım. Yalnızca girdileri, her satıra bir tane olacak şekilde düz metin olarak kaydet.
import-multiple-choice = Bu çoktan seçmeli bir test ve hangi cevapların doğru olduğunu anlayamıyorum. Sorular için bir sütun, doğru cevaplar için de bir sütun bırak.
import-no-such-reading = Bu dosya o biçimde okunamıyor. Okuma biçimi seçmeden tekrar dene.
import-broken-workbook = Bu çalışma kitabı ya da arşiv bozuk. XLSX ya da CSV olarak yeniden kaydet.
import-no-such-column = **{ $name }** diye bir sütun yok. Sütunlar: { $columns }.
import-nothing-changed = Hiçbir şey değişmedi.
flaw-foreign-letters = alfabe dışı harfler
flaw-spaces = boşluklar
flaw-digits = rakamlar
flaw-symbols = noktalama ya da simgeler
flaw-no-letters = harf yok
flaw-too-long = { $word } harften uzun kelime ya da { $phrase } karakterden uzun ifade
skipped-foreign-letters = Alfabe dışı harf içerdiği için atlanan ({ $language }): { $count }
skipped-spaces = Kelimede boşluk olamayacağı için atlanan: { $count }
skipped-digits = Kelimede rakam olamayacağı için atlanan: { $count }
skipped-symbols = Noktalama ya da simge içerdiği için atlanan: { $count }
skipped-no-letters = Harf içermediği için atlanan: { $count }
skipped-too-long = { $limit } karakterden uzun olduğu için atlanan: { $count }
skipped-blank = Oyunda kullanılan sütun boş olduğu için atlanan: { $count }
skipped-no-answer = Tek bir doğru cevabı olmadığı için atlanan: { $count }
shape-lines = her satırda bir girdi
shape-run = yan yana girdiler
shape-counted = sıklıklarıyla birlikte kelimeler
shape-hunspell = yazım sözlüğü
shape-terms = anlamlarıyla birlikte terimler
shape-table = tablo
shape-columns = tüm sütunlarda girdiler
shape-quiz = her sorunun kendi doğru cevabına ipucu olduğu bir test
shape-data = veri dosyası
shape-source = bir programdaki listeler
reading-first = İlk okumaya dön
reading-lines = Satırları bütün olarak kullan
reading-run = Satırdaki her girdiyi kullan
reading-words = Her kelimeyi ayrı kullan
reading-counted = Sayıları çıkar
reading-hunspell = / işaretinden sonrasını çıkar
reading-terms = Terim ve anlam olarak ayır
reading-table = Sütunlara ayır
reading-column = { $number }. sütunu kullan
reading-swap = Girdilerle ipuçlarının yerini değiştir
reading-columns = Tüm sütunları kullan
reading-quiz = Doğru cevapları kullan
reading-sheets = Hepsini birlikte kullan
reading-header = İlk satırı başlık say
reading-no-headings = Başlıkları da kullan
reading-phrases = İfade olarak oku
reading-language = Dil: { $language }
reading-phrases-in = İfade olarak oku ({ $language })
list-saved = **{ $name }** listesi kaydedildi.
list-replaced = **{ $name }** listesi değiştirildi.
list-default-words = Ghost Word için varsayılan liste artık **{ $name }**.
list-default-phrases = Çarkıfelek için varsayılan liste artık **{ $name }**.
list-defaults-reset = Sunucu dilinin yerleşik listeleri yeniden varsayılan oldu.
list-deleted = **{ $name }** silindi. Bu listeyi kullanan oyunlar onunla tamamlanacak.
list-entry-removed = **{ $entry }**, **{ $name }** listesinden çıkarıldı. Toplam: { $total }.
list-restored = **{ $name }** listesi eski haline döndü.
list-withdrawn = **{ $name }** listesi kaldırıldı.
list-page = { $first }–{ $last } / { $total }
list-typed-attached = Yazdıkların bu dosyada.
list-exported = İşte **{ $name }**. Bu dosyayı değiştirip yeniden yükleyebilirsin.
lists-title = Bu sunucunun listeleri
lists-none = Henüz yok. /wordlist upload ya da /wordlist paste ile bir tane ekle.
lists-defaults = Ghost Word **{ $words }** listesiyle, Çarkıfelek ise **{ $phrases }** listesiyle oynanıyor.
lists-built-in = Yerleşik: { $names }
lists-way-back = `/wordlist use name: built-in` yerleşik varsayılanlara döndürür.

leaderboard-score = { $points } puan, { $wins } galibiyet
leaderboard-empty = Henüz kazanan ya da puan alan yok. /ghost ile ilk sen ol!
leaderboard-daily = Bugünün kelimesi
leaderboard-page = Sayfa { $page }/{ $pages }
daily-players = { $count } kişi oynadı · { $solved } kişi buldu
profile-empty = Burada henüz oyun yok. /ghost ya da /daily ile bir oyun başlat.
profile-totals = { $games } oyun · { $wins } galibiyet · { $points } puan
profile-streak = Galibiyet serisi: { $current } (rekor: { $best })
profile-daily-streak = Günlük seri: { $current } (rekor: { $best })
profile-forgiven = Kaçırılan gün ({ $date }) günlük seriyi bozmadı. Yedi günde bir gün kaçırmak affedilir.
profile-rank = Sıralama: { $rank }/{ $count }
profile-skill = Ortalama beceri: { $skill }
profile-badges = Rozetler: { $badges }
profile-alt = { $name } adlı oyuncunun, metindeki sayıları ve rozetleri gösteren profil kartı
profile-chart = Ghost Word: hataya göre zaferler
profile-chart-lost = Yenilgi
card-rank = Sıralama
card-win-streak = Zafer serisi
card-daily-streak = Günlük seri
card-skill = Beceri
badge-flawless = Kusursuz kelime
badge-close-call = Kıl payı
badge-poltergeist = Afacan terbiyecisi
badge-fortune = Çarkın galibi
badge-week = 7 günlük seri
badge-month = 30 günlük seri
forget-question = Bu işlem tüm sunuculardaki sonuçlarını, puanlarını ve serilerini kalıcı olarak siler. Ayrıca seni biten oyunlardan çıkarır. Devam etmek için Sil düğmesine bas.
forget-done = Geçmişin silindi.
settings-title = Ayarlar
settings-language = Dil: { $language }
settings-turn = Hamle süresi { $seconds } saniye.
settings-turn-unlimited = Hamlelerde süre sınırı yok.
settings-challenges-on = Meydan okumalar açık.
settings-challenges-off = Meydan okumalar kapalı.
settings-zone = Saat dilimi: { $zone }, orada şu an saat { $time }.
settings-day-held = Bugünün kelimesi şimdilik kalıyor, yenisi { $countdown } gelecek.
settings-changed = Kaydedildi. Bir sonraki oyundan itibaren geçerli.
settings-english-stands-in = Bu dilde yerleşik kelime listesi yok; sen /wordlist upload ile bir liste ekleyene kadar oyunlar İngilizce olacak.

setup-title = { $channel } kanalının kurulumu
setup-list = Liste: **{ $name }**
setup-list-server = Liste: sunucunun varsayılanı
setup-autoplay-on = Otomatik oyun açık: burada her zaman bir kelime bekliyor.
setup-autoplay-off = Otomatik oyun kapalı. `autoplay: true` ile burada her zaman bir kelime bekler.
setup-recap-on = Özet açık: her gün saat { $time } ({ $zone }). Saat dilimini `/settings timezone` değiştirir.
setup-recap-off = Özet kapalı. `recap: true` dünün kelimesini ve en iyi oyuncularını her gün burada paylaşır. Saat: { $time } ({ $zone }).
setup-recap-elsewhere = Özet { $channel } kanalında paylaşılıyor. `recap: true` onu buraya taşır.
setup-recap-moved = Bir sunucunun tek özeti olur, bu yüzden { $channel } kanalından buraya taşındı.
setup-stopped-deleted = ⚠️ Bir kanal silindiği için kurulumu kapatıldı.
setup-stopped-closed = ⚠️ Discord oraya mesaj göndermeme izin vermediği için { $channel } kanalının kurulumu kapatıldı. İzinlerimi ve sunucuda bot olarak bulunduğumu kontrol et. Sonra /setup ile yeniden aç.
setup-stopped-no-words = ⚠️ Listesi bozuk ya da tamamen engellenmiş olduğu için { $channel } kanalında otomatik oyun kapatıldı.
setup-permissions-ok = Burada gereken tüm izinlerim var.
setup-permissions-missing = ⚠️ Burada şu izinlerim eksik: { $permissions }.
setup-saved = Kaydedildi.
recap-title = Günün kelimesi ({ $date })
recap-word = Cevap: **{ $answer }**
recap-no-one = Kimse oynamadı.
recap-streak = 🔥 Sunucu serisi: { $count } gün
recap-invitation = Bugünün kelimesi seni bekliyor. **Oyna** düğmesine bas!
recap-alt = { $names } için bir tacın üstünde sevinen hayalet
recap-alt-no-one = Kimsenin kazanamadığı bir tacın üstündeki hayalet
recap-unclaimed = Bugün senin olur mu?

mod-removed = Oyun sonuçsuz olarak kaldırıldı.
mod-boards-left = Silemediğim tahta sayısı: { $count }. Lütfen onları diğer mesajlar gibi sil.
mod-kicked = { $player } adlı oyuncunun yeri boşaldı. `/mod ban` kullanmazsan yeniden katılabilir.
mod-banned = { $player } artık bu sunucuda oynayamaz. Yasağı `/mod unban` kaldırır, yarım kalan oyununu `/mod remove` bitirir.
mod-unbanned = { $player } yeniden oynayabilir.
mod-blocked = **{ $word }** engellendi: çekilmeyecek ve meydan okumalarda kabul edilmeyecek. Onu içeren süren bir oyun, `/mod remove` kullanmazsan devam eder.
mod-unblocked = **{ $word }** artık engellenmiş değil.
mod-bans = Yasaklı oyuncular: { $count }
mod-blocked-words = Engellenen kelimeler: { $count }
reset-player = Bu işlem { $player } adlı oyuncunun bu sunucudaki geçmişini, galibiyetleri ve serileriyle birlikte kalıcı olarak siler (sonuç: { $results }, puan: { $points }). Devam etmek için Sil düğmesine bas.
reset-everyone = Bu işlem yeni bir sezon başlatır. Bu sunucudaki **herkesin** geçmişini galibiyetler, seriler ve maraton rekorlarıyla birlikte kalıcı olarak siler (oyuncu: { $players }, sonuç: { $results }, puan: { $points }). Listeler, ayarlar, yasaklar ve engellenen kelimeler kalır. Devam etmek için Sil düğmesine bas.
reset-player-done = { $player } adlı oyuncunun bu sunucudaki geçmişi silindi.
reset-everyone-done = Bu sunucudaki tüm geçmişler silindi. Yeni sezon başlasın!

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
    Bütün bir akşam için `rounds`, takımlar, yarış ya da **/marathon** var: aşağıdaki düğmelere bak.
help-points =
    ### Puanlar
    Bulduğun her harf 1, bitirmek 3 puan kazandırır; tüyo 1 puan götürür. Meydan okumalar ve 20'den az girdili listeler puan vermez. **/leaderboard** ve **/profile** komutlarına göz at; **/forget** geçmişini siler.
help-lists =
    -# /stats bir listeyi tanıtır. Yöneticiler listeler için /wordlist, sunucu için /settings, kanal için /setup kullanır. Moderatörler için /mod var.
help-privacy = Gizlilik politikası
help-support = Yardım ve şikâyetler

help-matches =
    ### 🏆 Maçlar
    `/ghost rounds: 5` ile aynı masada beş kelime oynanır; skor tutulur, sonunda kürsü kurulur. Her modda en fazla 20 kelime. İpuçlarını baştan görmek için `clues: true` ekle.
    `/wheel rounds: 3` ile sırayla en fazla beş ifade oynanır, kasası en dolu olan kazanır.
    Kürsüdeki **Rapor** düğmesi hangi kelimelerin zorladığını gösterir. Maçı başlatan kişi ve yöneticiler raporu tablo dosyası olarak da alır.
    ### 🌙 ⭐ Takımlar
    İki oyuna da `mode: teams` ekleyebilirsin. En fazla 100 kişi **Katıl** düğmesine basar ve her biri küçük olan takıma girer. Sırası gelen takımdan herkes hamle yapabilir. Puanlar ve para takımındır.
help-races =
    ### 🏁 Yarışlar
    `/ghost mode: race rounds: 5` en fazla 500 kişiye aynı kelimeleri verir; herkes kendine özel bir tahtada oynar. Başlamak ya da devam etmek için **Oyna**, her kelimeden sonra **Sonraki** düğmesine bas.
    En çok kelime çözen kazanır; eşitlikte önce en az hata ve tüyoya, sonra en kısa süreye bakılır.
    Yarış kelime başına iki dakika sürer, en az iki kişi oynar ve herkes tamamlarsa daha erken biter. `minutes` ile süreyi, örneğin ödev için, bir haftaya kadar ayarlayabilirsin. Başlatan kişi ya da bir moderatör **Sonlandır** düğmesine basabilir.
    Yarışırken **/guess**, **/solve** ve **/hint** kendi tahtanda çalışır.
help-marathon =
    ### 🏃 Maraton
    `/marathon` ile, biri elden kaçana kadar hep birlikte art arda kelime çözersiniz: üç kolay, beş normal, dört zor, sonra da afacan hayalet.
    Her kanalın her liste için bir rekoru var. Kırabilir misin?
help-daily =
    ### ☀️ Günün kelimesi
    `/daily` tüm sunucuya aynı kelimeyi sorar; herkes bir kez, kimse görmeden oynar. Günü en az hata ve tüyoyla bitiren kazanır.
    Kelime sunucu saatiyle gece yarısı değişir; başladığın oyun bir saat daha açık kalır.
    Seri yapmak için kelimeyi her gün bul. Yedi günde bir gün kaçırmak affedilir, ama kaybedilen kelime seriyi bitirir.
    ### 🏅 Rozetler
    Rozetlerini **/profile** gösterir. Bir kelimeyi hatasız ve tüyosuz ya da kendi yaptığın beş hatadan sonra bitir. Afacan hayaleti yen, çarkta bir ifade çöz ya da günlük serini 7 veya 30 gün sürdür.
help-channels =
    ### 🧵 Alt başlıklar
    Bir kanalda aynı anda tek oyun oynanır. Kendi alt başlığın için **/ghost**, **/wheel** ya da **/marathon** komutuna `thread: true` ekle.
    ### 🏠 Kendi kendine işleyen bir kanal
    Bir yönetici o kanalda **/setup** kullanır:
    `autoplay: true` isteyen herkes için bir kelimeyi hazır tutar
    `recap: true` her gün `hour` ile seçilen saatte dünün kelimesini ve en iyi oyuncularını paylaşır
    `list` kanala kendine ait bir liste verir
    `/settings timezone` sunucuda günün ne zaman başlayacağını belirler.
help-fair-play =
    ### ⚖️ Adil oyun
    Başkaları da oynuyorsa, açık oyunda bir hatadan sonra 10 saniye ya da başkası bir harf bulana kadar beklersin.
    Kurtarılan bir kelimede harf bulursan galibiyet serin uzar. Başkasının yarıda kestiği oyun sayılmaz.
    Her gün tek başına oynadığın ilk 10 oyun puan verir. Yarışlar ve günün kelimesi her zaman verir.
    2'den fazla tüyo alınan kelimeyi bitirmek puan kazandırmaz; günün sıralamasında tüyo hata sayılır.
help-moderation =
    ### 🛡️ Moderasyon
    Hakaret, küfür ya da bağlantı içeren meydan okumalar reddedilir, ama hiçbir filtre eksiksiz değildir. Mesajları Yönet izniyle şunları kullanabilirsin:
    `/mod remove` bu kanaldaki oyunu bitirir ve tahtalarını siler
    `/mod kick` bir yeri boşaltır, `/mod ban` birinin oynamasını yasaklar
    `/mod block` bir kelimeyi tüm oyunların dışında tutar
    `/mod show` yasakları ve engellenen kelimeleri listeler; her birinden en fazla 500
    Yöneticiler ayrıca `/mod reset` ile geçmişleri silebilir, `/settings` ile meydan okumaları kapatabilir.

about-ghost = Ghost Word başlat: hayalet kaybolmadan kelimeyi bul
about-challenge = Diğerlerinin tahmin etmesi için bir kelime tut
about-wheel = Çarkıfelek başlat
about-marathon = Bu kanalın rekoru için hep birlikte art arda kelime kurtarın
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
about-setup = Bu kanalın kendiliğinden yaptıklarını göster ya da değiştir
about-wordlist = Bu sunucunun listelerini yönet
about-wordlist-upload = Dosyadan liste ekle ya da değiştir
about-wordlist-paste = Yapıştırılan metinden liste ekle ya da değiştir
about-wordlist-list = Bu sunucunun listelerini göster
about-wordlist-show = Bir listeyi sayfa sayfa göster
about-wordlist-add = Bir listeye girdi ekle
about-wordlist-remove = Bir listeden girdi çıkar
about-wordlist-edit = Bir listenin tamamını formda düzenle
about-wordlist-use = Bir listeyi varsayılan yap
about-wordlist-export = Bir listeyi indir
about-wordlist-delete = Bir listeyi sil
about-mod = Bu sunucunun oyunlarını denetle
about-mod-remove = Bu kanaldaki oyunu sonuçsuz bitir ve tahtalarını sil
about-mod-kick = Bu kanalda bir oyuncunun yerini boşalt
about-mod-ban = Birinin bu sunucuda oynamasını yasakla
about-mod-unban = Birinin yeniden oynamasına izin ver
about-mod-block = Bir kelimeyi bu sunucudaki tüm oyunların dışında tut
about-mod-unblock = Engellenen bir kelimeye yeniden izin ver
about-mod-show = Yasakları ve engellenen kelimeleri listele
about-mod-reset = Bir oyuncunun ya da yeni sezon için herkesin geçmişini sil (yöneticiler)
option-list = Hangi liste (varsayılan: kanalınki ya da sunucununki)
option-mode = Kimler oynayabilir
option-difficulty = Sırrın zorluğu
option-rounds = Skor ve kürsüyle kaç kelime oynanacağı (varsayılan: bir)
option-clues = Listede ipucu varsa her kelimenin ipucunu baştan göster
option-minutes = Yarışın kaç dakika süreceği, en fazla bir hafta (varsayılan: kelime başına 2)
option-wheel-rounds = Grubun kaç ifade oynayacağı (varsayılan: 3)
option-letter = Bir harf
option-answer = Kelimenin ya da ifadenin tamamı
option-game = Hangi oyun (varsayılan: ikisi de)
option-period = Hangi dönem (varsayılan: tüm zamanlar)
option-profile-player = Kimin geçmişi (varsayılan: seninki)
option-file = Düz metin, CSV, JSON, YAML, XLSX, ODS ya da Python veya JavaScript ile yazılmış bir liste
option-name = Listenin adı
option-kind = Listenin içeriği (varsayılan: kelimeler ya da önceki içerik türü)
option-entry = Kelime ya da ifade
option-language = Dil
option-column = Girdilerin bulunduğu sütunun adı ya da numarası
option-default = Sunucunun varsayılanı yap (varsayılan: evet)
option-turn_seconds = Hamle süresi: 10 ile 3600 saniye arası, sınırsız için 0
option-challenges = Oyuncular /challenge ile kendi kelimelerini sorabilsin mi
option-player = Hangi oyuncu
option-word = Tek bir kelime ya da ifade
option-reset-player = Kimin geçmişi (varsayılan: herkesin)
option-thread = Herkese açık yeni bir alt başlıkta oyna
option-timezone = Sunucuda günün başlangıcını belirleyen saat dilimi, örneğin Europe/Berlin (varsayılan: UTC)
option-setup-list = Bu kanalın varsayılan listesi; sunucununki için built-in
option-autoplay = Burada isteyen herkes için bir Ghost Word oyununu hazır tut
option-recap = Dünün kelimesini ve en iyi oyuncularını her gün burada paylaş
option-hour = Sunucunun saat dilimine göre özetin saati (varsayılan: 8)

terminal-player = Oyuncu
terminal-ask-file = Sözlük dosyası (yerleşik olan için Enter):
terminal-ask-play = Ghost Word oynayalım mı? (e/h)
terminal-ask-again = Tekrar oynayalım mı? (e/h ya da /review)
terminal-ask-again-match = Tekrar oynayalım mı? (e/h, /review ya da /report)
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
terminal-no-token =
    Discord botunu çalıştırmak için ghostword bir token ister:
    1. https://discord.com/developers/applications adresinde bir uygulama oluştur.
    2. Bot sayfasında Reset Token düğmesine bas ve token'ı kopyala.
    3. DISCORD_TOKEN değişkenini buna ayarlayıp yeniden çalıştır ya da .env adlı bir dosyaya DISCORD_TOKEN=... yaz.
    Burada `ghostword play` ya da `ghostword wheel` ile oynamak için token gerekmez.
terminal-offer-game = Onun yerine burada oynayalım mı? (e/h)

doctor-ok = tamam
doctor-warning = uyarı
doctor-problem = sorun
doctor-token = Discord, { $name } uygulamasının token'ını kabul ediyor.
doctor-token-missing = Token yok. Geliştirici portalının Bot sayfasından DISCORD_TOKEN değişkenine kopyala.
doctor-token-wrong = Discord token'ı reddediyor. Geliştirici portalının Bot sayfasında Reset Token düğmesine bas ve yenisini DISCORD_TOKEN değişkenine kopyala.
doctor-no-discord = Token kontrol edilmedi ({ $cause }). Ağı ve ayarlıysa DISCORD_API_URL değişkenini kontrol et.
doctor-sessions = Discord'un bugün için izin verdiği kalan bağlantı sayısı: { $count }.
doctor-sessions-spent = Discord'un bugün için izin verdiği kalan bağlantı sayısı yetersiz ({ $count }). Bu token'ı kullanan başka program varsa durdur. Botun başlayabilmesine kalan dakika: { $minutes }.
doctor-database = Veritabanı hazır.
doctor-database-new = Veritabanı yeni, ilk çalıştırmada kurulacak.
doctor-database-unusable = Veritabanı kullanılamıyor ({ $cause }). DATABASE_URL değişkenini kontrol et ve docs/hosting.md dosyasına bak.
doctor-endpoint = Etkileşim uç noktası ayarlı değil, bu yüzden komutlar bota ulaşıyor.
doctor-endpoint-set = Bir etkileşim uç noktası ayarlı, bu yüzden hiçbir komut bota ulaşmıyor. Portalın General Information sayfasında Interactions Endpoint URL alanını temizle.
doctor-code-grant = Bot, sunucuya yetkilendirme kodu olmadan katılıyor.
doctor-code-grant-required = Davet bağlantısı botu ekleyemiyor. Portalın Bot sayfasında Requires OAuth2 Code Grant ayarını kapat.
doctor-install-link = Botu dışarıda bırakan bir kurulum bağlantısı yok.
doctor-install-link-lacking = Portalın kurulum bağlantısı botu ya da izinlerini dışarıda bırakıyor, bu yüzden kaçırılan sıralar duyurulamaz. Installation sayfasında Guild Install için bot kapsamını ve şu izinleri seç: { $permissions }.
doctor-user-install = Uygulama yalnızca sunuculara sunuluyor.
doctor-user-install-offered = Kullanıcılar uygulamayı kendi hesaplarına ekleyebiliyor ama orada hiç komutu yok. Portalın Installation sayfasında User Install ayarını kapat.
doctor-privacy = /help bir gizlilik politikasına bağlantı veriyor.
doctor-privacy-missing = /help bir gizlilik politikasına bağlantı vermiyor, oysa Discord'un koşulları bunu istiyor. docs/privacy.md dosyasını yayımla ve PRIVACY_URL değişkenini ayarla.
doctor-invitation = Botu şu bağlantıyla davet et: { $link }
