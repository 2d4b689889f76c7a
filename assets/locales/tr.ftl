### Model-written translation of en.ftl.

thousands-separator = { "." }
percent = %{ $figure }
money = ${ $amount }

game-ghost = Ghost Word
game-wheel = Çarkıfelek
game-both = İki oyun da
game-daily = Günün kelimesi
mode-open = Herkese açık
mode-turns = Sırayla
mode-solo = Tek kişilik
mode-teams = Takımlar
mode-race = Yarış
marathon = Maraton
party = Parti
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
button-keep-skipped = Bunları da al
button-play = Oyna
button-remind = Bana hatırlat
button-next = Sonraki
button-show-board = En yeni tahta
button-previous = Önceki
button-thread = Alt başlıkta oyna
button-finish = Sonlandır
button-podium = Kürsü
button-report = Rapor
button-practice = Alıştırma
button-more-time = Ek süre
button-help-basics = Temel bilgiler
button-start = Başlat
button-shuffle = Karıştır
button-cancel = İptal
button-my-word = Kelimem
button-another-game = Başka oyun
button-help-night = Oyun gecesi
button-help-modes = Diğer oyun türleri
button-help-daily = Günün kelimesi ve puanlar
button-help-lists = Listeler
button-help-class = Öğrenme
button-help-admins = Yöneticiler için
menu-letters = Harf seç: { $range }
menu-vowels = Sesli harf al
form-solve-answer = Kelimenin ya da ifadenin tamamı
form-challenge = Aklından bir kelime tut
form-challenge-secret = Tuttuğun kelime ya da ifade
form-challenge-clue = İpucu (isteğe bağlı)
form-paste = Liste yapıştır
form-paste-text = Her satıra bir kelime ya da ifade
form-add = Listeye ekle
form-edit = Listeyi düzenle
form-entries = Alt alta yaz ya da: kelime | ipucu | kategori

letters-hit = Çıkanlar: { $letters }
letters-missed = Çıkmayanlar: { $letters }
category = Kategori: { $category }
clue = İpucu: { $clue }
letter-absent = { $variant ->
        [0] İzi bile yok.
        [1] Aradım taradım, yok.
       *[2] Bu sefer tutmadı.
    }
letter-cheer = { $variant ->
        [0] İşte bu!
        [1] Tam isabet!
       *[2] Ruhumu okudun!
    }
letter-present = { $count } tane var.
wrong-answer = { $name } çözmeyi denedi ama tutturamadı.
wrong-accents = **{ $answer }** harflerin işaretleri dışında doğru. Sınavda bu bir hata sayılır.
right-spelling = ✍️ Doğru yazımı: **{ $spelling }**
wrong-answer-shown = { $name }, **{ $answer }** dedi. { $variant ->
        [0] Cesur tahmin ama değil!
        [1] Kulağa hoş geliyor ama o değil.
       *[2] Ah, keşke!
    }
right-answer = { $name } çözdü!
recent-wrong-answer = yanlış cevap
recent-bankrupt = iflas etti
recent-lose-a-turn = pas geldi
left-unsolved = 👋 Yine beklerim! Cevap: **{ $answer }**
alt-blank = kapalı
alt-space = boşluk
alt-misses = Çıkmayan harfler: { $letters }.
alt-turn = Sıra: { $name }.
hint = 💡 { $name }, aramızda kalsın: **{ $letter } harfini dene**. Çıkma ihtimali { $odds }.
hint-by-frequency = 💡 { $name }, aramızda kalsın: **{ $letter } harfini dene**. Sık çıkan bir harf.
board-list = Liste: { $name }
board-language = Dil: { $language }
language-tip = Pişt! Türkçe de biliyorum, Türkçe kelimelerim bile var. Bir yönetici `/settings language` ile dili değiştirebilir.
turn = Sıra: { $player }
up-next = Sıradakiler: { $names }
seats-empty = Henüz kimse katılmadı. Oynamak için Katıl düğmesine bas.
seats-one = { $name } oynuyor. Sırayla oynamak için Katıl düğmesine bas.
news-joined = { $name } katıldı. Hoş geldin!
news-left = { $name } ayrıldı.
news-skipped = { $name } süresi dolduğu için sırasını kaçırdı.
news-unseated = { $name } üst üste iki kez sırasını kaçırdığı için oyundan çıkarıldı.
news-kicked = { $name } bir moderatör tarafından oyundan çıkarıldı.
news-ended = { $name } oyunu bitirdi.
news-walked-away = Ortalıkta in cin top oynuyor, oyun burada bitti.
still-there = ⏳ Orada mısın? Devam etmek için bir hamle yap: süren { $countdown } doluyor.
turn-ping = { $player }, sıra sende!
see-newest-board = Aldım! Oyunun son durumu en yeni tahtada.
waiting = Bu kelimeyi herkes oynayabilir: bir harf dene, yeter. Kendi oyununu başlatırsan bu oyunun yerini alır.
points-withheld = { $name } bu sefer sıralamaya puan alamıyor. Her gün, tek başına oynadığın kelimelerin yalnızca ilk { $limit } tanesi puan verir. Yarışlardaki kelimeler de buna dahildir. Bir arkadaşını çağır ya da yarın yine gel!
cannot-post = Buraya kendiliğimden mesaj gönderemediğim için kaçırılan sıraları duyuramıyorum. Bir yönetici bana eksik izni verebilir: { $permissions }.
posts-refused = Discord, kaçırılan sıraları burada duyurmama izin vermiyor. Bir yönetici beni şu izinlerle sunucuya bot olarak ekleyebilir: { $permissions }.
skip-by-press = Süre dolunca başka biri herhangi bir düğmeye basarak bu sırayı atlatabilir.
reply-made-private = Discord yanıtımı yalnızca sana gösterdi ama oynamaya devam edebilirsin. Oyunu herkese göstermek için /board dene. O da gizli kalırsa bir yöneticiden üyelere Harici Uygulamaları Kullan iznini vermesini ya da beni sunucuya eklemesini iste.
permission-view-channel = Kanalı Görüntüle
permission-send-messages = Mesaj Gönder
permission-send-in-threads = Alt Başlıklarda Mesaj Gönder
permission-attach-files = Dosya Ekle
permission-embed-links = Bağlantı Yerleştir
permission-create-threads = Herkese Açık Alt Başlık Oluştur
running-board = Devam eden oyun: { $link }
thread-opened = 🧵 { $name }, { $thread } alt başlığında bir oyun başlattı.

ghost-intro = { $variant ->
        [0] Böö! Ben kaybolmadan kelimeyi bul.
        [1] Ooo, misafirim var! Hazır tek parçayken şu kelimeyi bulalım.
       *[2] Her hatada biraz daha siliniyorum. Hadi, bir harf seç!
    }
ghost-fades = { $misses ->
        [1] Gitti bacağın biri!
        [2] Bacağa ne gerek var, ben zaten uçuyorum.
        [3] Ah, en sevdiğim kolumdu o.
        [4] Şimdi seni nasıl alkışlayacağım?
       *[5] Bir başıma kaldım. Aman dikkat!
    }
poltergeist-intro = Hi hi! Kelimeyi değiştirip dururum ama asla yalan söylemem. Hadi, köşeye sıkıştır beni!
poltergeist-taunt = { $variant ->
        [0] Hi hi!
        [1] Iskaladın!
       *[2] Yakalayamaz ki!
    }
poltergeist-hint = 💡 { $name }, aramızda kalsın: **{ $letter } harfini dene**. En olası harf bu, ama ondan kaçmak için kelimeyi değiştirebilirim!
poltergeist-dodges = { $count ->
        [0] Hiç kaçmam gerekmedi.
       *[other] { $count } kez başka kelimeye kaçtım.
    }
poltergeist-won = 🎉 Sobelendim! { $name } bileğinin hakkıyla kazandı. Cevap: **{ $answer }**
poltergeist-lost = Hi hi, yakalanmadım! Cevap: **{ $answer }**
ghost-set-by = { $name } meydan okuyor
ghost-guess = { $name }, **{ $letter }** harfini denedi.
ghost-won = 🎉 { $variant ->
        [0] Yaşasın, { $name } kazandı ve beni kurtardı!
        [1] { $name } kazandı, ben de yine tek parçayım!
       *[2] { $name } kazandı! Sevinçten havalara uçtum.
    } Cevap: **{ $answer }**
ghost-lost = { $variant ->
        [0] Puf! Bir varmışım, bir yokmuşum.
        [1] Sislere karıştım ama yine gelirim.
       *[2] Bu sefer olmadı, canın sağ olsun!
    } Cevap: **{ $answer }**
challenge-ended = Bu meydan okuma erken bitti, o yüzden cevap bende saklı.
challenge-found = { $player }, meydan okuman bitti: cevabı { $name } buldu!
challenge-not-found = { $player }, meydan okuman bitti, cevabı kimse bulamadı.
challenge-race-over = { $player }, meydan okuman bitti.
misses-left = { $count } hata hakkı kaldı
words-match = { $count } kelime uyuyor
phrases-match = { $count } ifade uyuyor
ghost-alt = 6 parçasından { $parts } tanesi görünen sevimli bir hayalet.
ghost-alt-saved = Hayalet yine tek parça, sevinçten uçuyor.
ghost-alt-gone = Hayaletten geriye yalnızca pırıltılar kalmış.
ghost-alt-leaving = Hayalet el sallayarak veda ediyor.
poltergeist-alt = 6 parçasından { $parts } tanesi görünen, sırıtan bir afacan hayalet.
review-title = Analiz
review-empty = Kimse tahmin yapmadı.
review-none = Yalnızca sonuna kadar oynanan ve kelimesi listede olan oyunları analiz edebilirim.
review-best = en iyisi: { $letter }, { $odds }
review-was-best = en iyi seçim
review-hinted = tüyoyla
review-player = { $name }: beceri { $skill }, şans { $luck }
review-player-hinted = { $name }: yalnızca tüyoları izledi, şans { $luck }
review-legend = Her tahminin yanında tutma ihtimali yazar. Beceri, en iyi seçimlere ne kadar yaklaştığını; şans, beklenenden kaç harf fazla tutturduğunu gösterir. Doğru cevap her zaman en iyi seçimdir; tüyoyla gelen harfler beceriye sayılmaz.
review-chart = Hâlâ uyan kelimeler
daily-footer = Günün kelimesi ({ $date }). Yeni kelime { $next }.
daily-theme = Bugünün teması: **{ $theme }**
theme-animals = Hayvanlar
theme-countries = Ülkeler
theme-food = Yiyecekler
theme-home = Ev
theme-jobs = Meslekler
theme-music = Müzik
theme-nature = Doğa
theme-science = Bilim
theme-spooky = Ürkütücü şeyler
theme-sports = Spor
theme-travel = Seyahat
share-won = { $name }, günün kelimesini ({ $date }) { $count } hatayla buldu.
share-lost = { $name }, günün kelimesini ({ $date }) elinden kaçırdı.

wheel-intro-solo = Para kazanmak için çarkı çevirip sessiz harf söyle. Sesli harf de tüyo da ${ $price }. İfadeyi çözersen paran sende kalır. Çarkta iflas gelirse ya da yanlış cevap verirsen oyun biter.
wheel-intro-group = Para kazanmak için çarkı çevirip sessiz harf söyle. Sesli harf de tüyo da ${ $price }. Tutturamazsan sıra geçer. Yalnızca ifadeyi çözen oyuncu bu turda kazandığı parayı kasasına koyar.
round = Tur { $round }/{ $rounds }
spun-cash = { $variant ->
        [0] { $name } çarkı çevirdi.
        [1] { $name } çarka asıldı.
       *[2] Çark { $name } için fırıl fırıl döndü!
    }
spun-bankrupt = Eyvah! { $name } çevirdi, **İFLAS** geldi.
spun-lose-a-turn = Tüh! { $name } çevirdi, **Pas** geldi.
wheel-consonant = { $name }, **{ $letter }** harfini söyledi.
wheel-vowel = { $name }, **{ $letter }** harfini satın aldı.
hint-bought = Tüyonun bedeli ${ $price } oldu. Bu harf oynandığında para kazandırmaz.
only-vowels = Yalnızca sesli harfler kaldı.
earnings = Kazanç: ${ $amount }
earnings-of = Kazanç: ${ $amount } ({ $name })
spin-due = **Çark: ${ $amount }** · Bir sessiz harf söyle.
round-won = 🎉 { $name } bu turu kazandı ve kasasına ${ $amount } koydu! Cevap: **{ $answer }**
banked = Kasa: { $standings }
wheel-won = 🎉 { $name } kazandı, paraları topladı! Cevap: **{ $answer }**
wheel-lost = Oyun da gitti, paralar da. Cevap: **{ $answer }**
wedge-bankrupt = İFLAS
wedge-lose-a-turn = Pas
wheel-winner = Kazanan!
wheel-bank = Kasa { $money }
player-number = Oyuncu { $number }
more-players = { $count } kişi daha

toss-up = Hızlı tur
bonus-round = Final turu
toss-up-intro = Birkaç saniyede bir kutulardan biri açılır. **Çöz** düğmesine basıp ilk bilen, kasasına ${ $prize } koyar ve sonraki tura ilk o başlar. Herkesin tek hakkı var!
toss-up-last-call = Başka kutu açılmayacak. Son şans!
toss-up-locked-out = Hakkı yananlar: { $names }
toss-up-won = 🎉 { $name } hızlı turu kazandı ve kasasına ${ $amount } koydu! Cevap: **{ $answer }**
toss-up-unsolved = Bunu bilen çıkmadı, devam ediyoruz. Cevap: **{ $answer }**
toss-up-out = Yandı
toss-up-alt = Hızlı turu simgeleyen bir şimşek. Ödül: ${ $prize }.
bonus-pick = { $name } önde ve zarftaki ödül için yarışıyor! Üç sessiz, bir sesli harf seç. Sonra çözmek için { $seconds } saniyen var.
bonus-solve = { $name }, **Çöz** düğmesine bas! Süre dolana kadar istediğin kadar deneyebilirsin.
bonus-given = Verilenler: { $letters }
bonus-picked = Seçilenler: { $letters }
bonus-won = 🎉 { $name } finali kazandı, zarftan **${ $amount }** çıktı! Cevap: **{ $answer }**
bonus-lost = Final ödülü kaçtı. Cevap: **{ $answer }**
bonus-missed-prize = Zarfta ${ $amount } vardı.
bonus-alt = Spot ışığının altında, final turunun ödülünü saklayan kapalı bir zarf.
bonus-alt-opened = Final turunun zarfı açılmış, içinde ${ $amount } yazıyor.

lobby-title = Oyun gecesi
lobby-about-ghost = Harfleri tahmin et, hayalet kaybolmadan kelimeyi bul.
lobby-about-wheel = Çevir, harf söyle, çöz. En az iki kişiyle, televizyondaki gibi ek turlar da oynanır.
lobby-about-party = Herkes bir kelime tutar, diğerleri tahmin eder.
lobby-about-race = Kelimeler herkes için aynı, tahtan ise sana özel.
lobby-about-marathon = Çözemediğiniz bir kelime çıkana kadar hep birlikte art arda kelime bulun.
lobby-about-open = Herkes istediği an tahmin edebilir
lobby-about-turns = Oyuncular birbiri ardına oynar
lobby-about-teams = İki takım sırayla oynar
pace-quick = Hızlı
pace-usual = Normal
pace-day = Bir gün
pace-seconds = Hamle başına { $count } saniye
pace-a-day = Hamle başına bir gün
pace-unlimited = Süre sınırı yok
size-rounds = { $count } tur
lobby-players = Oyuncular ({ $count }): { $names }
lobby-no-players = Henüz kimse katılmadı.
lobby-wins = 🏆 Bu gecenin zaferleri: { $standings }
lobby-how = Oynamak için **Katıl** düğmesine bas. Herkes gelince { $name }, **Başlat** düğmesine basacak.
lobby-how-party = Kelime tutmak (✍️) için **Kelimem**, yalnızca tahmin etmek için **Katıl** düğmesine bas. Herkes gelince { $name }, **Başlat** düğmesine basacak.
lobby-cancelled = Bu lobi kapatıldı. /play yenisini açar.
lobby-lapsed = { $minutes } dakika boyunca hiçbir şey olmadığı için bu lobi kapandı. /play yenisini açar.
party-intro = Bulduğun her harf 1 puan getirir. Kelimeyi çözersen kalan her hata hakkı için 1 puan daha alırsın. Kelimeyi tutan, yapılan her hata için 1 puan alır. Kelime sözlükte varsa ve kimse bulamazsa 3 puan daha alır.
party-setter-earned = Bu kelimeyi { $name } tutmuştu, { $count } puan kazandı.

word-of = Kelime { $round }/{ $rounds }
word-number = { $round }. kelime
match-intro = Bulduğun her harf 1 puan getirir. Kelimeyi çözersen kalan her hata hakkı için 1 puan daha alırsın. Tüyo 1 puan götürür.
score = Skor: { $standings }
and-more = +{ $count } daha
points = { $count } puan
misses = { $count } hata
hints = { $count } tüyo
news-joined-team = { $name } artık { $team } için oynuyor.
news-team-skipped = { $team } için süre doldu.
news-deserted = İki takımdan da ses çıkmıyor, maç burada bitti.
news-idle = Bir gündür kimse oynamıyor, oyun burada bitti.
out-of-words = Bu listedeki kelimelerin hepsi ya engellenmiş ya da bir yarışta veya günün kelimesi olarak kullanılıyor. Oynanacak kelime kalmadığı için maç burada bitti.
team-empty = rakip olmak için Katıl düğmesine bas!
marathon-intro = Üst üste kaç kelime bulabilirsin? Önce üç kolay, sonra beş normal ve dört zor kelime gelir. Ardından afacan hayalete karşı oynarsın.
marathon-record = Rekor: { $count }
marathon-saved = Üst üste bulunan kelime: { $count }
marathon-beaten = 🏆 Kanal rekoru kırıldı! Helal olsun, { $names }!
podium-title = Kürsü
podium-won = { $count ->
        [1] { $names } kazandı!
       *[other] { $names } birinciliği paylaştı!
    }
podium-empty = Bu sefer kimse oynamadı.
podium-no-winner = Bu sefer kazanan yok. Bir dahaki sefere bol şans!
podium-cut-short = Oyunculardan biri oyunu erken bitirdi, bu yüzden kazanan yok. Son durum şöyleydi:
podium-best = En iyi oyuncular: { $names }
podium-alt = Kürsünün üstünde sevinen hayalet. { $places }
scoreboard-title = Kazanan yok
scoreboard-alt = Kazananı olmayan bir skor tablosunun üstünde hayalet. { $places }
report-title = Rapor · zordan kolaya
report-solved-by = { $name } çözdü
report-solved-count = { $tried } kişiden { $solved } tanesi çözdü
report-unsolved = çözülemedi
report-place = Sıralaman: { $place }/{ $count }
report-own-title = Sonucun
report-misspelled = harf işaretleri yanlış
report-while-racing = Yarış sürüyor. Bitirmediğin kelimeler gizli.
report-ends-your-race = Yarış sürüyor. Kelimelerini gördüğün için artık ona katılamazsın.
practice = Alıştırma
practice-intro = Bu tahtayı yalnızca sen görürsün ve puan vermez. Bilemediğin kelimeyi daha sonra yeniden sorarım.
practice-comes-back = 🔁 Bu kelime, tüyo almadan ve en çok bir hatayla doğru yazana dek yeniden gelecek.
practice-done = 🎓 Bu alıştırma bitti! **{ $name }** listesindeki { $total } kelimeden { $known } tanesini artık biliyorsun.
progress-title = { $name } listesinde ilerleme
progress-counts = Oyuncu: { $players } · Yarış: { $races }. En zor kelimeler şunlar:
progress-known-by = bilen: { $known }/{ $players }
progress-sheets-left-out = Sonuçlar tek bir çalışma kitabına sığmadığı için en uzun sayfaları çıkardım. Çıkarılan sayfa sayısı: { $count }.
progress-note = Sonuçlar 180 gün saklanır. Bir yarış ancak bitince buraya eklenir. Süren bir yarışın sonuçlarını görmek için yarışın mesajındaki Rapor düğmesine bas.
sheet-players = Oyuncular
sheet-words = Kelimeler
sheet-races = Yarışlar
sheet-hardest = En zor kelimeler
sheet-answers = Yarışlardaki cevaplar
column-place = Sıra
column-player = Oyuncu
column-id = Discord kimliği
column-team = Takım
column-solved = Çözülen kelime
column-played = Oynanan kelime
column-points = Puan
column-misses = Hata
column-hints = Tüyo
column-seconds = Süre (saniye)
column-words-in-all = Toplam kelime
column-words-known = Bilinen kelime
column-words-met = Görülen kelime
column-list = Liste
column-date = Tarih
column-last-played = Son oynama
column-race = Yarış
column-test = Sınav
column-by-admin = Yönetici başlattı
column-round = Numara
column-word = Kelime
column-clue = İpucu
column-known = Biliniyor
column-met-by = Gören oyuncu
column-known-by = Bilen oyuncu
column-wrong = Yanlış tahminler

race-intro = Kelimeler herkes için aynı, tahtan ise sana özel. **Oyna** düğmesine bas!
race-test = Sınav
test-rules = Tüyo yok ve cevapta harflerin işaretleri doğru olmalı. Sonunda yalnızca en iyi üç oyuncu gösterilir.
test-progress = Başlayan: { $started } · Bitiren: { $finished }
test-podium = Sınava katılan kişi sayısı: { $count }. Sıralamanı özel olarak görmek için **Rapor** düğmesine bas.
race-challenge-intro = Herkes bu kelimeyi bir kez, kendine özel bir tahtada oynar. **Oyna** düğmesine bas!
race-rules = En çok kelime çözen kazanır; eşitlikte önce puana, sonra en kısa süreye bakılır.
race-ends = ⏳ Bitiş: { $countdown }
race-over = Bu yarış bitti.
race-empty = Henüz kimse başlamadı.
race-solved = { $solved }/{ $rounds } çözüldü
race-more = ve { $count } yarışmacı daha
race-press-next = Hazır olunca **Sonraki** düğmesine bas. Süre işliyor!
race-done = 🏁 Bitirdin! { $rounds } kelimeden { $solved } tanesini çözdün. Süren: { $time }. Kürsü yarış bitince belli olacak.
race-cannot-post = Buraya kendiliğimden mesaj gönderemiyorum. Süre dolunca kürsüyü görmek için aşağıdaki ilk düğmeye bas.

refuse-not-one-letter = Harfleri teker teker söyle lütfen. Cevabın tamamını denemek için /solve yazıp ardından cevabı ekle.
refuse-not-a-letter = Bu oyunda böyle bir harf yok. Şunlardan birini seç: { $letters }.
refuse-already-guessed = **{ $letter }** zaten denendi. Başka bir harf seç!
refuse-wrong-length = Cevap { $count } harfli, yani bu olamaz. Hakkın yanmadı, tekrar dene!
refuse-already-answered = Bu cevap zaten denendi. Başka fikrin var mı?
refuse-empty-answer = Bu cevapta hiç harf yok. İfadenin tamamını yaz.
refuse-nothing-to-hint = Önerecek harf kalmadı. Çözme zamanı!
refuse-no-wheel-here = Bu oyun Ghost Word, burada çark yok. /guess ile bir harf seç.
refuse-unplayable = Bu kelimeyi ya da ifadeyi kullanamam (nedeni: { $reason }). Başka bir tane dene. Kullanabileceğin harfler: { $letters }.
refuse-spin-first = Önce çarkı çevir, sonra bir sessiz harf söyle. Sesli harf almak için /vowel kullan.
refuse-consonant-due = Çarkı çevirdin, önce bir sessiz harf söyle.
refuse-not-a-consonant = Bu bir sesli harf. Sessiz harf söyle. Çarkı yeniden çevirmene gerek yok.
refuse-not-a-vowel = Bu sesli harf değil. Sesli harfler: { $letters }.
refuse-cannot-afford-vowel = Sesli harf ${ $price }, sende ise ${ $amount } var. Çarkı çevir ya da çöz.
refuse-cannot-afford-last-vowels = Sesli harf ${ $price }, sende ise ${ $amount } var. Yalnızca sesli harfler kaldı, çözmeyi dene.
refuse-cannot-afford-hint = Tüyo ${ $price }, sende ise ${ $amount } var. Önce bir sessiz harfle biraz daha kazan.
refuse-already-hinted = Tüyo zaten **{ $letter }** harfini söyledi ve bu harfi henüz kimse oynamadı. Önce onu dene!
refuse-no-vowels-left = Bütün sesli harfler alındı. Çarkı çevir ya da çöz.
refuse-no-consonants-left = Bütün sessiz harfler söylendi. Sesli harf al ya da çöz.
refuse-only-vowels-left = Yalnızca sesli harfler kaldı, çarkı çevirmeye gerek yok. Sesli harf al ya da çöz.
refuse-only-solve = Şu an yalnızca çözebilirsin. Çöz düğmesine bas ya da /solve kullan.
refuse-locked-out = Bu hızlı turdaki hakkını kullandın. Sonraki turda yine oyundasın!
refuse-pick-first = Önce üç sessiz, bir sesli harf seç. Harflere bas ya da /guess kullan.
refuse-consonants-picked = Üç sessiz harfini seçtin. Şimdi bir sesli harf seç.
refuse-vowel-picked = Sesli harfini seçtin. Şimdi bir sessiz harf seç.
refuse-letter-given = **{ $letter }** harfi sende zaten var. Başka bir harf seç!
refuse-rounds-need-turns = Tek kişilik oyun bir tur sürer. Daha fazla tur için `mode: turns` ya da `mode: teams` seç.
refuse-rounds-out-of-range = 1 ile { $limit } arasında bir tur sayısı seç.
refuse-minutes-out-of-range = Bir yarış 1 ile { $limit } dakika arasında sürer.
refuse-minutes-need-race = Dakika yalnızca yarışta seçilir. `mode: race` ekle ya da `minutes` seçeneğini çıkar.
refuse-test-needs-race = Yalnızca bir yarış sınav olabilir. `mode: race` ekle ya da `test` seçeneğini çıkar.
refuse-no-hints-in-test = Sınavda tüyo yok. Bir harf seç ya da cevabı yaz.
refuse-poltergeist-cannot-race = Afacan hayalet her tahminden sonra kelimesini değiştirir, yani yarışmacılara aynı kelime gelmez. Başka bir `difficulty` ya da `mode` seç.
refuse-poltergeist-has-no-clue = Afacan hayalet hiçbir kelimede karar kılmaz, bu yüzden verecek ipucu yok. `clues` seçeneğini çıkar ya da başka bir `difficulty` seç.
refuse-round-over = O tur bittiği için hamlen sayılmadı, bir şey de kaybetmedin. En yeni tahtada oyna ya da /board kullan.
refuse-earlier-answer = Bu, önceki turlardan birinin cevabıydı. Hakkın yanmadı, başka bir cevap dene!
refuse-not-your-teams-turn = Şu an { $team } oynuyor. Sırada senin takımın, { $own } var. Hazır ol!
refuse-no-team = Henüz bir takımda değilsin. Katıl düğmesine bas ya da /join kullan.
refuse-press-next = O kelime bitti. Yenisini almak için tahtandaki Sonraki düğmesine bas. Tahtanı bulamıyorsan yarış mesajındaki Oyna düğmesine bas. Alıştırma yapıyorduysan /practice kullan.
refuse-which-board = Hangi tahtayı kastettiğini anlayamadım, bu yüzden hamlen sayılmadı. Aşağıdaki özel tahtanda oynamak için yeniden yaz. Kanaldaki oyunda oynamak için o oyunun tahtasında bir düğmeye bas.
refuse-race-over = O yarış bitti. Mesajındaki ilk düğme kürsüyü gösterir.
refuse-race-full = Bu yarış { $limit } yarışmacıyla doldu. `/ghost mode: race` ile yenisini başlat.
refuse-too-many-races = Bir sunucuda aynı anda en fazla { $limit } yarış olabilir. Birinin bitmesini bekle ya da başlatan kişiden veya bir moderatörden Sonlandır düğmesine basmasını iste. Bir yarışı bulmak için o yarışın kanalında /board kullan.
refuse-too-many-own-races = Burada devam eden { $limit } yarışın var; daha fazlasını yalnızca moderatörler başlatabilir. Birinin bitmesini bekle ya da mesajındaki Sonlandır düğmesine bas.
refuse-out-of-race = Şu nedenlerden biriyle artık bu yarışta değilsin: kelimeleri raporda gördün, seni bir moderatör çıkardı ya da /forget kullandın. Bir sonrakinde oynayabilirsin.
refuse-race-blocked = Bu yarışın bütün kelimeleri engellendi, oynayacak bir şey kalmadı. `/ghost mode: race` ile yenisini başlat.
refuse-race-repeated = Bu yarış zaten yeniden başlatıldı. Yenisinde Oyna düğmesine bas ya da `/ghost mode: race` ile başka bir yarış başlat.
refuse-may-not-finish = Yarışı yalnızca başlatan kişi ya da bir moderatör erken sonlandırabilir. Katılmak için Oyna düğmesine bas.
refuse-may-not-extend = Yalnızca yarışı başlatan kişi ya da bir yönetici ek süre verebilir. Onlardan iste.
refuse-may-not-repeat-test = Bu sınavı yalnızca başlatan kişi ya da bir yönetici yineleyebilir. Kelimelerini tekrar etmek için önce Rapor, sonra Alıştırma düğmesine bas.
refuse-no-more-time = Ek süre veremem, çünkü bir yarış en fazla { $limit } gün sürebilir. Bu yarış bitince yenisini başlat.
refuse-no-report-for-you = Bu yarışta oynamadığın için görebileceğin bir sonucun yok. Yarış sürerken ve sınavdan sonra herkesin sonucunu yalnızca başlatan kişi ve yöneticiler görür.
refuse-practice-gone = O alıştırma bitti. /practice ile yenisini başlat.
refuse-progress-built-in = **{ $name }** yerleşik bir liste; yalnızca bu sunucunun kendi listeleri raporlanır. Yazarken önerilenlerden birini seç.
refuse-no-progress = **{ $name }** listesinde son 180 güne ait sonuç yok. Biri bu listeyi /practice ile, /ghost ile ya da bitmiş bir yarışta oynadıktan sonra sonuçlar görünür.
refuse-too-much-progress = **{ $name }** listesinde raporlanamayacak kadar çok sonuç var: sınır { $limit }. Tek bir sınıfı izlemek için listenin bir kopyasını başka adla yükle ve sınıfa onu oynat.
refuse-no-game = Burada şu an oyun yok. /play, /ghost ya da /wheel ile bir tane başlat.
refuse-game-over = O oyun bitti. Şimdikini görmek için /board kullan ya da /ghost veya /wheel ile yenisini başlat.
refuse-game-gone = O oyun aklımdan uçup gitti. /ghost ya da /wheel ile yenisini başlat.
refuse-game-damaged = Kusura bakma, o oyunun kaydını artık okuyamıyorum, ben de sonuçsuz bitirdim. Yenisini başlatabilirsin.
refuse-channel-busy = Burada zaten bir oyun var. /board ile göz at ya da kendi oyununu başka bir kanalda veya alt başlıkta başlat.
refuse-channel-stalled = Burada bir oyun sürüyor ama bir süredir kimse hamle yapmadı. /board ile göz at ya da /quit ile bitirip kendi oyununu başlat.
refuse-lobby-open = Burada bir oyun kuruluyor. /board ile lobisini bulup Katıl düğmesine bas ya da kendi oyununu başka bir kanalda veya alt başlıkta başlat.
refuse-lobby-closed = O lobi kapandı. Ne oynandığını görmek için /board kullan ya da /play ile yenisini aç.
refuse-lobby-not-started = Oyun henüz başlamadı. Lobide Katıl düğmesine bas ve { $player } Başlat düğmesine basana kadar bekle.
refuse-not-your-lobby = Bu lobiyi yalnızca { $player } ya da bir moderatör değiştirebilir, başlatabilir veya kapatabilir. Oynamak için Katıl düğmesine bas.
refuse-too-few-players = Bu oyun için en az { $count } oyuncu lazım. Birinin Katıl düğmesine basmasını bekle ya da başka bir oyun seç.
refuse-too-many-players = Bu oyun en fazla { $limit } kişiyle oynanır. Başka bir oyun seçin ya da takımlarla oynayın.
refuse-too-few-to-replay = O oyun için önceki oyunculardan en az ikisi lazım. Yeni bir grup toplamak için Başka oyun düğmesine bas.
refuse-party-has-no-words = Parti için oynatabileceğim en az bir kelime lazım. Kelime tutmak için Kelimem düğmesine bas.
refuse-not-a-party = Bu lobide artık Parti seçili değil, o yüzden kelime alınmıyor. Oynamak için Katıl düğmesine bas.
refuse-not-in-seats = Yalnızca oyunda olanlar çözebilir. Katıl düğmesine bas ya da /join kullan.
refuse-waiting = Bu kelimeye henüz kimse başlamadı, yani bitirecek bir şey yok. İstediğin oyunu başlatman yeterli, bu oyunun yerini alır.
refuse-daily-closed = O kelime önceki bir güne ait ve gece yarısından bir saat sonra kapandı. Bugünün kelimesini /daily ile oyna.
refuse-daily-already-played = Bugünün kelimesini zaten oynadın. Yarın yenisi var!
refuse-thread-permission = Burada alt başlık açamıyorum. Bir yönetici bana eksik izni verebilir: { $permissions }.
refuse-no-threads = Burada alt başlık açamadım. Bunun için sunucuda bir metin kanalı, Herkese Açık Alt Başlık Oluştur izni ve yeni bir alt başlığa yer lazım. Böyle bir kanalda dene ya da alt başlık açmadan oyna.
refuse-too-many-threads = Son { $minutes } dakikada { $limit } alt başlık açtın. Onlardan birinde oyna ya da biraz sonra tekrar dene.
refuse-not-your-turn = Şu an { $player } oynuyor. Sıra sana gelince seslenirim.
refuse-not-your-game = { $player } bu oyunu tek başına oynuyor. Kendi oyununu başka bir kanalda ya da alt başlıkta başlat.
refuse-not-seated = Şu an { $player } oynuyor, sen henüz oyunda değilsin. Katıl düğmesine bas ya da /join kullan.
refuse-no-one-seated = Önce oyuna gir: Katıl düğmesine bas ya da /join kullan.
refuse-no-seat-to-leave = Zaten oyunda değilsin. /join ile katılabilirsin.
refuse-not-playing-here = { $player } bu kanalda bir grup oyununda ya da yarışta değil. `/mod ban` birinin oynamasını yasaklar, `/mod remove` oyunu bitirir.
refuse-kicked = Bir moderatör seni bu oyundan çıkardı. Bir sonrakinde oynayabilirsin.
refuse-already-seated = Zaten oyundasın. Sıranın kimde olduğunu /board ile görebilirsin.
refuse-table-full = Oyun { $limit } kişiyle doldu. Yer açılmasını bekle ya da bir alt başlıkta oyun başlat.
refuse-no-seats-here = Yalnızca sırayla oynanan oyunlara katılıp ayrılabilirsin. Bu oyun sırayla oynanmıyor. Sırayla oynamak için sonraki oyunu `mode: turns` ya da `mode: teams` ile başlat.
refuse-setter-cannot-play = Bunu sen tuttun; arkana yaslan, diğerleri tahmin etsin.
refuse-resting = Tutturamadın, biraz da diğerleri denesin. { $count } saniye sonra ya da başkası harf bulunca yine tahmin edebilirsin.
refuse-may-not-quit = Bu oyunu sen bitiremezsin. Bir moderatörden iste ya da { $count } dakika daha hamle yapılmazsa tekrar dene.
refuse-may-not-quit-hours = Bu oyunu sen bitiremezsin. Bir moderatörden iste ya da { $count } saat daha hamle yapılmazsa tekrar dene.
refuse-needs-server = Bu yalnızca beni bot olarak ekleyen bir sunucuda çalışır. Burada yine de her oyunu oynayabilirsin: /play ya da /daily dene.
refuse-servers-own-game = Bu kanalda sunucunun uygulamasıyla başlatılmış bir oyun sürüyor. Beni kendi hesabının uygulaması olarak kullandığın için o oyuna erişemiyorum. Oyunda bir süre hamle yapılmayınca yeniden dene ya da başka bir kanal kullan.
refuse-admins-only = Bunun için Sunucuyu Yönet izni gerekir. Bir yöneticiden iste.
refuse-moderators-only = Bunun için Mesajları Yönet izni gerekir. Bir moderatörden iste.
refuse-banned = Bu sunucuda oynaman yasaklandı. Bir moderatör yasağı kaldırabilir. /help ve /forget komutlarını yine kullanabilirsin.
refuse-may-not-write = Burada mesaj gönderme iznin olmadığı için bunu senin adına paylaşamam. Yazabildiğin bir kanalda dene.
refuse-may-not-create-threads = Burada herkese açık alt başlık oluşturma iznin olmadığı için senin adına açamam. Alt başlıksız ya da başka bir kanalda oyna.
refuse-challenges-off = Bu sunucuda meydan okumalar kapalı. Onun yerine /ghost oyna.
refuse-offensive = Kelimen ya da ipucun hakaret veya küfre benziyor, o yüzden paylaşmadım. Niyetin bu değilse başka türlü yaz.
refuse-link = Kelimende ya da ipucunda bağlantı veya davet var, bu yüzden paylaşmadım. Onu çıkarıp yeniden dene.
refuse-blocked-word = Kelimende ya da ipucunda bu sunucunun engellediği bir şey var. Başka bir tane dene.
refuse-all-blocked = **{ $name }** listesinin tamamı engellenmiş, soracak kelimem kalmadı. Bir moderatör `/mod unblock` ile bir kelimenin engelini kaldırabilir.
refuse-all-held = **{ $name }** listesindeki kullanılabilir kelimelerin hepsi süren bir yarışta ya da günün kelimesi olarak kullanılıyor ve onları ele vermek istemem. Başka bir listeyle oyna ya da yarış veya gün bitince yeniden dene.
refuse-already-shared = Bu sonucu zaten paylaştın. Yarın yeni bir kelime var!
refuse-nothing-to-remove = Burada devam eden ortak bir oyun ya da yarış yok. `/mod show` sunucudaki yarışların bağlantılarını verir. Biten oyunun tahtasını normal bir mesaj gibi silebilirsin.
refuse-too-many-bans = Bir sunucuda en fazla { $limit } yasak olabilir. Önce `/mod unban` ile birini kaldır.
refuse-not-banned = { $player } burada yasaklı değil. Yasaklıları `/mod show` listeler.
refuse-too-many-blocked = Bir sunucu en fazla { $limit } kelime engelleyebilir. Önce `/mod unblock` ile birinin engelini kaldır.
refuse-no-word-to-block = İçinde harf ya da rakam olan, en fazla { $limit } karakterlik tek bir kelime veya ifade yaz.
refuse-several-to-block = Bu birkaç kelimeye benziyor, ben ise kelimeleri birer birer engellerim. Tek bir ifadeyse virgül ve noktalı virgül kullanmadan yaz.
refuse-not-blocked = **{ $word }** burada engellenmemiş. Engellenenleri `/mod show` listeler.
refuse-nothing-to-reset = O oyuncunun bu sunucuda silinecek bir geçmişi yok.
refuse-too-fast = Dur dur, başım döndü! Bir saniye bekleyip tekrar dene.
refuse-outdated = Bu komutu ya da düğmeyi tanımıyorum. Neler yapabildiğimi /help ile görebilirsin.
refuse-turn-seconds = Hamle süresi 10 ile 3600 saniye arasında olabilir. Sınırsız süre için 0 yaz.
refuse-no-such-zone = **{ $name }** ile hangi saat diliminin kastedildiğini anlayamadım. Yakınındaki büyük bir şehri ya da UTC+3 gibi bir farkı yaz ve kendi saatini gösteren öneriyi seç.
refuse-no-recap = Hatırlatmalar günlük özetle gelir, ama özet burada kapalı. Bir yönetici `/setup recap: true` ile açabilir.
refuse-too-many-reminders = Bir sunucuda en fazla { $limit } kişiye hatırlatabilirim ve yer kalmadı. Biri hatırlatmasını kapatınca ya da bir hafta oynamayınca yer açılır.
refuse-recap-hour = `hour` için 1 ile 23 arasında bir değer seç. Özet dünün kelimesini açıklar, o kelime ise saat 1:00'e kadar oynanabilir.
refuse-setup-permission = Bu kanala kendiliğimden mesaj gönderemiyorum, bu yüzden hiçbir şey değişmedi. Önce bana eksik izni ver: { $permissions }.
refuse-too-many-setups = Bir sunucuda en fazla { $limit } kanal için kurulum yapılabilir. Önce başka bir kanalın kurulumunu kaldır: o kanalda `/setup list: built-in autoplay: false recap: false` kullan.
refuse-no-such-list = **{ $name }** adında bir liste yok. Yazarken önerilenlerden birini seç.
refuse-built-in-list = **{ $name }** hazır bir liste, silinemez. /wordlist use ile başka bir varsayılan seç.
refuse-built-in-fixed = **{ $name }** hazır bir liste, değiştirilemez. /wordlist export ile indirip kendi sürümünü yükle.
refuse-hidden-default = Varsayılan listeyle herkes oynar, bu yüzden **{ $name }** hem gizli hem varsayılan olamaz. Varsayılan yapmak için `hidden: false` ile yükle.
refuse-no-such-entry = **{ $name }** listesinde **{ $entry }** yok. Yazarken önerilenlerden birini seç.
refuse-last-entry = **{ $name }** listesinde bir tek bu kaldı, liste de boş olamaz. Önce bir şey ekle ya da listeyi /wordlist delete ile sil.
refuse-too-long-to-edit = **{ $name }** listesi forma sığmıyor: form en fazla { $limit } karakter alır. /wordlist add ve /wordlist remove kullan ya da listeyi /wordlist export ile indir, dosyayı değiştirip yeniden yükle.
refuse-list-changed = Az önce biri **{ $name }** listesini değiştirdi, bu yüzden değişikliğini kaydetmedim. /wordlist show ile listeye bakıp tekrar dene.
refuse-cannot-undo = Bu değişikliği geri alamam: liste o zamandan beri yeniden değişti ya da değişiklik çok eski. /wordlist undo son bir gündeki değişiklikleri tek tek geri alır.
refuse-nothing-to-undo = **{ $name }** listesinde geri alınabilecek bir değişiklik yok. Bir listenin yalnızca son { $limit } değişikliğini, o da 24 saat içinde geri alabilirim. Yazarken önerilen listelerden birini seç.
refuse-file-gone = O dosya artık bende yok ya da liste bu arada değişti. Dosyayı yeniden yükle ve yeni yanıtımın altındaki düğmeye bas.
refuse-bad-list-name = Bu adı kullanamam. Liste adı 1 ile { $limit } karakter arasında olmalı; harf, rakam, boşluk, nokta, tire ve alt çizgi içerebilir, "built-in" olamaz. Başka bir ad seç.
refuse-too-many-lists = Bir sunucuda en fazla { $limit } liste olabilir. Birinin üzerine yaz ya da /wordlist delete ile birini sil.
refuse-lists-too-large = Buradaki listeler toplam en fazla { $limit } MiB olabilir. /wordlist delete ile yer aç.
refuse-lists-in-use = Buradaki listeler toplam en fazla { $limit } MiB olabilir; oyunların hâlâ kullandığı eski sürümler de o oyunlar bittikten 7 gün sonrasına kadar buna dahildir. Daha sonra tekrar dene ya da /wordlist delete ile yer aç.
refuse-list-damaged = Kusura bakma, **{ $name }** listesi bozulmuş. Bir yönetici listeyi yeniden yükleyebilir ya da /wordlist delete ile silebilir.
refuse-download-failed = Dosyayı indiremedim, bu yüzden hiçbir şey değişmedi. Lütfen yeniden yükle.
refuse-export-too-large = Bu liste, Discord'un burada göndermeme izin verdiği { $limit } MiB sınırını aşıyor. Yüklediğin dosyayı kullan.
file-refused = Discord bu dosyayı buraya eklememe izin vermiyor. Başka bir kanalda dene ya da bana Dosya Ekle iznini ver.
apology = Kusura bakma, bende bir şeyler ters gitti; hamlen ya da komutun işlendi mi bilemiyorum. Tekrar denemeden önce bir bak: /board oyunu gösterir.

stats-chart = Harflerin kullanım sıklığı
import-kept = **{ $size }** alındı ({ $language }).
import-chose-phrases = Girdilerin çoğu birkaç kelimeden oluşuyor, bu yüzden bu bir ifade listesi.
import-chose-language = Dili dosyaya bakarak seçtim: { $language }.
import-clue-script = Her girdinin yarısı oynatamadığım bir yazı sistemiyle yazılmış: { $script }. O yarıyı ipucu olarak kullanıyorum. Oyuncular diğer yarıyı tahmin eder, örneğin **{ $example }**.
import-keepable = Atlanan ama yine de oynanabilecek girdiler: { $count }. Listeye almak için { $how } kullan.
import-added = **{ $size }** eklendi. Listede artık { $total } var.
import-nothing-new = Bunların hepsi zaten listede var.
import-preview = Oyunda şöyle görünecekler:
import-too-short = Bu liste sıralamaya puan getirmez, günün kelimesi de ondan çıkmaz: bunun için en az { $limit } kelime ya da ifade lazım.
import-duplicates = Tekrarlar (birer kez alındı): { $count }
import-headings = Başlıklar ve yorumlar (oyuna alınmadı): { $count }
import-unused-columns = Kullanılmayan sütunlar: { $names }
import-unused-sheets = Kullanılmayan sayfalar: { $names }
import-unused-parts = Dosyanın kullanılmayan bölümleri: { $names }
import-format = Okunan biçim: { $shape }.
import-column = Cevapların alındığı sütun: { $column }.
import-sheets = Oyunda kullanılan sayfalar: { $names }.
import-encoding = Dosyayı { $encoding } olarak okudum. Harfler bozuk görünüyorsa UTF-8 olarak yeniden kaydet.
import-other-readings = İstediğin bu değil mi? Aşağıdaki düğmelerden birine bas, başka türlü okuyayım.
import-other-reading = Başka bir okuma biçimi: { $option } ({ $label })
import-question = Bunu birden fazla şekilde okuyabiliyorum, bu yüzden henüz bir şey kaydetmedim. Hangisini istedin?
import-rival-reading = Hemen hemen aynı derecede olası başka bir okuma biçimi: { $option } ({ $label })
import-empty = Bu dosyada oynanacak bir şey yok: ya boş ya da yalnızca yorum içeriyor. Her satıra bir kelime ya da ifade yaz.
import-no-words = Bu dosyada kullanılabilir kelime yok ({ $language }).
import-no-phrases = Bu dosyada kullanılabilir ifade yok ({ $language }).
import-unplayable-script = Bu dosya oynatamadığım bir yazıyla yazılmış: { $script }.
import-languages = Bir liste şu dillerden birinde olabilir: { $languages }.
script-name =
    { $script ->
        [Arabic] Arap yazısı
        [Armenian] Ermeni yazısı
        [Georgian] Gürcü yazısı
        [Han] Çin karakterleri
        [Hangul] Kore yazısı
        [Hebrew] İbrani yazısı
        [Hiragana] Japon yazısı
        [Katakana] Japon yazısı
        [Thai] Tay yazısı
       *[other] { $script }
    }
import-too-large = Bu dosya { $limit } MiB sınırını aşıyor. Birkaç listeye böl.
import-too-large-unpacked = Bu dosyanın açılmış hali { $limit } MiB sınırını aşıyor. Kelimeleri CSV ya da düz metin olarak kaydet.
import-too-many-entries = Bu dosya { $limit } kelime ya da ifade sınırını aşıyor. Birkaç listeye böl.
import-picture = Bu bir liste değil, resim ({ $format }). Düz metin, CSV, JSON, YAML, XLSX ya da ODS kullan.
import-foreign = Bu dosyanın biçimini ({ $format }) okuyamıyorum. Düz metin, CSV, JSON, YAML, XLSX ya da ODS olarak kaydet.
import-not-text = Bu dosya metin içermiyor. Düz metin, CSV, JSON, YAML, XLSX ya da ODS kullan.
import-broken-json = Bu JSON hatalı: satır { $line }, sütun { $column }. Düzeltip tekrar dene.
import-broken-yaml = Bu YAML hatalı: satır { $line }, sütun { $column }. Düzeltip tekrar dene.
import-intricate-yaml = Bu YAML'de tek bir parantezin içi çok dolu ya da çok fazla çapa (anchor) var. JSON olarak ya da her satıra bir kelime veya ifade yazıp kaydet.
import-broken-source = Bu programdaki listeyi okurken { $line }. satırda takıldım. Orayı düzelt ya da yalnızca kelimeleri alt alta yazıp düz metin olarak kaydet.
import-no-list-in-source = Bu programda kelime listesi bulamadım. Yalnızca kelimeleri alt alta yazıp düz metin olarak kaydet.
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
skipped-blank = Cevap sütunu boş olduğu için atlanan: { $count }
skipped-no-answer = Tek bir doğru cevabı olmadığı için atlanan: { $count }
skipped-space-before-quote = Tırnaktan önceki boşluk bir hücreyi ikiye böldüğü için atlanan: { $count }
shape-lines = her satırda bir kelime ya da ifade
shape-run = her satırda birkaç girdi
shape-counted = kelimeler ve sıklıkları
shape-hunspell = yazım sözlüğü
shape-terms = terimler ve anlamları
shape-table = tablo
shape-columns = her sütunda kelimeler
shape-quiz = test (sorular ipucu, doğru cevaplar kelime)
shape-data = veri dosyası
shape-source = bir programdaki listeler
reading-first = İlk okuma biçimine dön
reading-lines = Satırları bütün olarak kullan
reading-run = Satırdaki her şeyi kullan
reading-words = Her kelimeyi ayrı kullan
reading-counted = Sayıları çıkar
reading-hunspell = / işaretinden sonrasını çıkar
reading-terms = Terim ve anlam olarak ayır
reading-table = Sütunlara ayır
reading-column = { $number }. sütunu kullan
reading-swap = Cevaplarla ipuçlarının yerini değiştir
reading-columns = Tüm sütunları kullan
reading-quiz = Doğru cevapları kullan
reading-sheets = Hepsini birlikte kullan
reading-header = İlk satırı başlık say
reading-no-headings = Başlıkları da kullan
reading-phrases = İfade olarak oku
reading-single-words = Yalnızca tek kelimeleri al
reading-language = Dil: { $language }
list-saved = **{ $name }** listesi kaydedildi.
list-replaced = **{ $name }** listesi yenisiyle değiştirildi.
list-is-hidden = 🔒 Liste gizli: yalnızca yöneticiler görebilir ya da onunla oyun başlatabilir. Herkesin kullanabilmesi için `hidden: false` ile yeniden yükle.
list-is-opened = 🔓 Liste artık gizli değil: herkes onunla oynayabilir ve alıştırma yapabilir.
list-default-words = Ghost Word için varsayılan liste artık **{ $name }**.
list-default-phrases = Çarkıfelek için varsayılan liste artık **{ $name }**.
list-takes-over-words = Ghost Word için varsayılan liste artık **{ $previous }** yerine **{ $name }**.
list-takes-over-phrases = Çarkıfelek için varsayılan liste artık **{ $previous }** yerine **{ $name }**.
list-takes-over-daily = Bir sonraki günün kelimesi **{ $previous }** yerine **{ $name }** listesinden çıkacak.
list-hides-built-in = Bu sunucuda aynı addaki hazır listenin yerini alır.
list-defaults-reset = Sunucu dilindeki hazır listeler yeniden varsayılan oldu.
list-deleted = **{ $name }** silindi. Bu listeyi kullanan oyunlar onunla tamamlanacak.
list-entry-removed = **{ $entry }**, **{ $name }** listesinden çıkarıldı. Listede artık { $total } var.
list-restored = Değişikliği geri aldım, **{ $name }** listesi eski haline döndü.
list-withdrawn = **{ $name }** listesini oluşturan değişikliği geri aldım, bu yüzden liste artık yok.
list-undo-further = Ondan önceki değişikliği de geri almak için Geri al düğmesine bas.
list-page = { $first }–{ $last } / { $total }
form-text-attached = Yazdıkların bu dosyada.
list-exported = İşte **{ $name }**. Listeyi değiştirip yeniden yükleyebilirsin.
workbook-too-large = Çalışma kitabı için fazla büyük, bu yüzden yalnızca CSV dosyası var.
lists-title = Bu sunucunun listeleri
lists-none = Henüz yok. Bir yönetici /wordlist upload ya da /wordlist paste ile ekleyebilir.
lists-hidden = 🔒 gizli
lists-defaults = Varsayılan olarak Ghost Word **{ $words }** listesiyle, Çarkıfelek ise **{ $phrases }** listesiyle oynanıyor.
lists-daily = Günün kelimesi **{ $name }** listesinden çıkar.
lists-built-in = Hazır listeler: { $names }
lists-how = Bir listeyle oynamak için onu /ghost ya da /wheel komutunun `list` seçeneğinde seç. Her dilde bir ifade listesi ve temalı listeler de var, örneğin `turkish-phrases` ve `turkish-animals`.
lists-way-back = `/wordlist use name: built-in` hazır listeleri yeniden varsayılan yapar.

leaderboard-score = { $points } puan, { $wins } zafer
leaderboard-empty = Henüz kazanan ya da puan alan yok. /ghost ile ilk sen ol!
leaderboard-daily-empty = Bu dönemde günün kelimesinden puan alan yok. /daily ile oyna!
leaderboard-daily = Günün kelimesi
leaderboard-page = Sayfa { $page }/{ $pages }
daily-players = { $count } kişi oynadı · { $solved } kişi buldu
profile-empty = Burada henüz oynanmış oyun yok. /ghost ya da /daily ile başla.
profile-totals = { $games } oyun · { $wins } zafer · { $points } puan
profile-streak = Zafer serisi: { $current } (rekor: { $best })
profile-daily-streak = Günlük seri: { $current } (rekor: { $best })
profile-forgiven = Kaçırılan gün ({ $date }) günlük seriyi bozmadı. Yedi günde bir gün kaçırmak affedilir.
profile-rank = Sıralama: { $rank }/{ $count }
profile-skill = Ortalama beceri: { $skill }
profile-badges = Rozetler: { $badges }
profile-alt = { $name } adlı oyuncunun, metindeki sayıları ve rozetleri gösteren profil kartı
profile-chart = Ghost Word: kaç hatayla bulundu
profile-chart-lost = Kayıp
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
forget-question = Bu işlem tüm sunucu ve sohbetlerdeki sonuçlarını, puanlarını, serilerini, listelerdeki ilerlemeni ve hatırlatmalarını kalıcı olarak siler. Benimle olan özel mesajındaki listeler ve ayarlar da silinir. Ayrıca seni devam edenler dahil tüm oyun ve yarışlardan çıkarır, tek kişilik oyunlarını ve meydan okumalarını bitirir. Devam etmek için Sil düğmesine bas.
forget-done = Geçmişin silindi.
settings-title = Ayarlar
settings-language = Dil: { $language }
settings-turn = Hamle süresi { $seconds } saniye.
settings-turn-unlimited = Hamlelerde süre sınırı yok.
settings-challenges-on = Meydan okumalar açık.
settings-challenges-off = Meydan okumalar kapalı.
settings-zone = Saat dilimi: { $zone }, orada şu an saat { $time }.
settings-day-held = Saat dilimi değişse de bugünün kelimesi aynı kalıyor. Yeni kelime { $countdown } gelecek.
settings-changed = Kaydedildi. Bir sonraki oyundan itibaren geçerli.

setup-title = { $channel } kanalının kurulumu
setup-list = Liste: **{ $name }**
setup-list-server = Liste: sunucunun varsayılanı
setup-autoplay-on = Otomatik oyun açık: burada bir oyun bitince herkesin oynayabileceği yeni bir kelime paylaşırım.
setup-autoplay-off = Otomatik oyun kapalı. `/setup autoplay: true` kullanırsan burada her oyun bitince yeni bir kelime paylaşırım.
setup-recap-on = Özet açık: dünün kelimesini ve tüm sonuçları her gün burada paylaşırım. Saat: { $time } ({ $zone }). Saat dilimini `/settings timezone` değiştirir.
setup-recap-off = Özet kapalı. `/setup recap: true` kullanırsan dünün kelimesini ve tüm sonuçları her gün burada paylaşırım. Saat: { $time } ({ $zone }).
setup-recap-elsewhere = Özet { $channel } kanalında paylaşılıyor. Buraya taşımak için `/setup recap: true` kullan.
setup-recap-moved = Bir sunucunun tek özeti olur, bu yüzden { $channel } kanalından buraya taşındı.
setup-paused = ⚠️ Discord izin vermediği için { $channel } kanalındaki paylaşımlarım duraklatıldı. İzinlerimi kontrol et. Her gün yeniden deniyorum, { $days } gün sonra vazgeçiyorum.
setup-stopped-deleted = ⚠️ Bir kanal silindiği için kurulumu kapatıldı.
setup-stopped-closed = ⚠️ Discord oraya mesaj göndermeme izin vermediği için { $channel } kanalının kurulumu kapatıldı. İzinlerimi ve sunucuda bot olarak bulunduğumu kontrol et. Sonra /setup ile yeniden aç.
setup-stopped-no-words = ⚠️ Listesi bozuk ya da tamamen engellenmiş olduğu için { $channel } kanalında otomatik oyun kapatıldı. O kanalda /setup ile başka bir liste seç ve otomatik oyunu yeniden aç.
setup-permissions-ok = Burada gereken tüm izinlerim var.
setup-permissions-missing = ⚠️ Burada şu izinlerim eksik: { $permissions }.
setup-saved = Kaydedildi.
recap-title = Günün kelimesi ({ $date })
recap-word = Cevap: **{ $answer }**
recap-no-one = Kimse oynamadı. Gözüm yollarda kaldı!
recap-streak = 🔥 Sunucu serisi: { $count } gün
recap-invitation = Bugünün kelimesi seni bekliyor. **Oyna** düğmesine bas!
recap-daily-winners = ☀️ Günün kelimesinde birinci: { $names } · { $points }
recap-alt = Bir tacın üstünde sevinen hayalet. Tacı kazanan: { $names }
recap-alt-no-one = Sahipsiz bir tacın üstünde duran hayalet
recap-unclaimed = Bugün taç senin mi?
reminder-on = ⏰ Günün kelimesini hatırlatmak için her gün { $channel } kanalında seni etiketleyeceğim. Saat: { $time } ({ $zone }). Durdurmak için **Bana hatırlat** düğmesine yeniden bas. { $days } gün oynamazsan kendiliğinden durur.
reminder-off = Hatırlatman kapalı. Günün kelimesi için seni artık etiketlemeyeceğim.

mod-removed = Bu kanalda oynanan her şey sonuçsuz olarak kaldırıldı.
mod-boards-left = { $count } tahtayı silemedim. Lütfen normal bir mesaj gibi sen sil.
mod-kicked = { $player } bu oyun bitene kadar oynayamaz. `/mod ban` sonrakileri de yasaklar.
mod-kicked-from-race = { $player } buradaki yarıştan çıkarıldı ve yeniden başlayamaz. `/mod ban` sonrakileri de yasaklar.
mod-banned = { $player } artık bu sunucuda oynayamaz ve `/mod unban` kullanılana kadar sıralamalarda görünmez. Onu katıldığı oyunlardan çıkardım ve başlattığı yarışları, tek kişilik oyunları ve meydan okumaları bitirdim.
mod-unbanned = { $player } yeniden oynayabilir.
mod-blocked = **{ $word }** engellendi: artık sorulmayacak, meydan okumalarda kabul edilmeyecek, devam eden yarışlarda da kimse için sayılmayacak. Bu kelimenin zaten tahmin edildiği bir oyun `/mod remove` kullanmadıkça devam eder.
mod-unblocked = **{ $word }** için engel kaldırıldı.
mod-races = Devam eden yarışlar: { $count }
mod-bans = Yasaklı oyuncular: { $count }
mod-blocked-words = Engellenen kelimeler: { $count }
reset-player = Bu işlem { $player } adlı oyuncunun bu sunucudaki geçmişini, zaferleri, serileri ve listelerdeki ilerlemesiyle birlikte kalıcı olarak siler (sonuç: { $results }, puan: { $points }). Devam etmek için Sil düğmesine bas.
reset-everyone = Bu işlem yeni bir sezon başlatır. Bu sunucudaki **herkesin** geçmişini zaferler, seriler, listelerdeki ilerleme ve maraton rekorlarıyla birlikte kalıcı olarak siler (oyuncu: { $players }, sonuç: { $results }, puan: { $points }). Listeler, ayarlar, yasaklar ve engellenen kelimeler kalır. Devam etmek için Sil düğmesine bas.
reset-player-done = { $player } adlı oyuncunun bu sunucudaki geçmişi silindi.
reset-everyone-done = Bu sunucuda herkesin geçmişi silindi. Yeni sezon başlasın!

help-play =
    ### 🎲 Buradan başla
    /play yaz. Arkadaşların **Katıl** düğmesine, sen de **Başlat** düğmesine basarsın; hepsi bu. Kimseyi beklemeden oyun başlatmak için /ghost ya da /wheel kullan.
help-ghost =
    ### 👻 Ghost Word
    /ghost ile başla, sonra harflere bas ya da /guess kullan. Her hatada bir parçam silinir, altıncıda kaybolurum. /solve ile cevabı söyle: bilirsen kazanırsın, bilemezsen hata sayılır. /hint bir harf önerir.
    /ghost komutuna tema seçmek için `list`, daha kolay ya da daha zor kelimeler için `difficulty` ekle.
    /challenge ile kelimeyi sen tutarsın. /daily ile günün kelimesini kimse görmeden oynarsın.
help-wheel =
    ### 🎡 Çarkıfelek
    /wheel ile başla. /spin ile çarkı çevirip sessiz harf söyle, para kazan. /vowel ile $250 verip sesli harf al. /solve ile çözersen para senin.
help-together =
    ### Birlikte
    Oyunu `mode: turns` ile başlatırsan arkadaşların istedikleri an /join ile katılıp /leave ile ayrılabilir. /board oyunu yeniden gösterir, /quit bitirir.
    Aşağıdaki düğmeler maçları, takımları, yarışları ve /marathon oyununu anlatır.
help-points =
    ### Puanlar
    Bulduğun ya da cevabınla açtığın her harf 1 puan getirir. Bir kelimeyi çözersen kalan her hata hakkı için 1 puan daha alırsın. Çarkta bir ifadeyi çözmek 3 puan ekler. Tüyo 1 puan (çarkta $250) götürür ve tüyodaki harf puan getirmez. Puanlarını /leaderboard ve /profile gösterir. /forget geçmişini siler.
help-lists =
    -# /practice bir listedeki kelimeleri öğrenmene yardım eder. /lists neler oynayabileceğini gösterir, /stats bir listeyi tanıtır. Yöneticiler listeler için /wordlist upload, sunucu için /settings, kanal için /setup kullanır. Moderatörler için /mod show var.
help-privacy = Gizlilik politikası
help-support = Yardım ve şikâyetler
greeting = 👻 Merhaba, ben **ghostword**! Kelime oyunları oynatırım: ben kaybolmadan kelimemi bul ya da çarkı çevir. Arkadaşlarını toplamak için **Oyna** düğmesine bas, günün kelimesi için /daily yaz.
greeting-admins = Yöneticiler: bir kanalda /setup kullanırsanız orada hep bir oyunu hazır tutabilir ve günün kelimesinin sonuçlarını her gün paylaşabilirim.
greeting-alt = Oyun komutunu yazan taşların üzerinde gülümseyen hayalet

help-night =
    ### 🎲 Lobi
    /play oyuncuların toplandığı bir lobi açar. Lobiyi açan kişi menülerden oyunu seçer, **Başlat** düğmesine basar ve oyunu /quit ile bitirebilir. Farklı saat dilimlerindeyseniz **Bir gün** seç: her hamle için 24 saat verilir. Oyundan sonra **Başka oyun** aynı kişilerle yeni bir lobi açar.
    ### ✍️ Parti
    Her oyuncu **Kelimem** düğmesiyle bir kelime tutar, diğerleri onu sırayla tahmin eder. Kelimende yapılan her hata sana 1 puan getirir; kelime sözlükte varsa ve kimse bulamazsa 3 puan daha alırsın.
    `/challenge mode: race` kelimeni kendine özel bir tahtada çözmesi için herkese bir gün verir.
    ### 🎡 Yarışma programı
    Lobiden başlatılan Çarkıfelek hızlı turla açılır: kutular kendiliğinden döner, ilk bilen kasasına $1.000 koyar. Herkesin tek hakkı vardır. Oyunun sonunda önde olan, final turunu oynar: üç sessiz, bir sesli harf seçer ve ödülü kazanmak için ifadeyi 30 saniyede çözmesi gerekir.
help-modes =
    ### 🌶️ Zorluk
    Kolay, normal ya da zor kelimeler veya afacan hayalet için /ghost komutuna `difficulty` ekle. Afacan hayalet senden kaçmak için kelime değiştirir ama asla yalan söylemez. `clues: true` listede ipucu varsa baştan gösterir.
    ### 🏆 Maçlar ve takımlar
    Maç birkaç turdan oluşur, örneğin `/ghost rounds: 5` ya da `/wheel rounds: 3`. Kürsüyle biter ve oradaki **Rapor** hangi kelimelerin zorladığını gösterir. `mode: teams` ile iki takım sırayla oynar ve sırası gelen takımdan herkes hamle yapabilir.
    ### 🏁 Yarışlar
    `/ghost mode: race rounds: 5` en fazla 500 kişiye aynı kelimeleri verir; herkes kendine özel bir tahtada oynar. En çok kelime çözen kazanır; eşitlikte önce puana, sonra en kısa süreye bakılır. `minutes` ile süreyi bir haftaya kadar ayarlayabilirsin.
    ### 🏃 Maraton
    /marathon, sen birini çözemeyene kadar gitgide zorlaşan kelimeler sorar. Her kanalın kırılmayı bekleyen bir rekoru var.
    ### 🧵 Alt başlıklar
    Bir kanalda aynı anda tek oyun oynanır. Kendi alt başlığın için `thread: true` ekle.
help-daily =
    ### ☀️ Günün kelimesi
    `/daily` tüm sunucuya aynı kelimeyi sorar. Kelime sunucu saatiyle gece yarısı değişir. Herkes bir kez, kimse görmeden oynar. Kelimeyi en çok puanla çözen, günün kazananı olur. `/leaderboard game: daily` yalnızca günün kelimelerini sayar.
    Seri yapmak için kelimeyi her gün çöz. Yedi günde bir gün atlayabilirsin, ama çözemediğin kelime seriyi bitirir. Yerleşik kelimeler pazartesiden cumaya zorlaşır. Cumartesi bir tema, pazar bir ifade gelir.
    ### ⚖️ Puanlar ve seriler
    Her gün, tek başına oynadığın kelimelerin yalnızca ilk 10 tanesi puan verir. Yarışlardaki kelimeler de buna dahildir. Günün kelimesi her zaman puan verir. Meydan okumalar, partiler ve 20 kelimeden kısa listeler sıralamaya puan getirmez.
    Harf bulduğun bir kelime çözülürse zafer serin uzar. Bu seri yalnızca kendin hata yaptığın bir kelimede bitebilir.
    ### 🏅 Rozetler
    Rozetlerini `/profile` gösterir. Bir kelimeyi hatasız ve tüyosuz çözünce, beş hatadan sonra çözünce, afacan hayaleti yenince, çarkta bir ifade çözünce ve günlük serini 7 veya 30 gün sürdürünce rozet kazanırsın.
help-word-lists =
    ### 🎃 Temalar ve diller
    Lobide bir liste seç ya da ürkütücü kelimeler için `/ghost list: turkish-spooky` yaz. `turkish-animals` (hayvanlar), `turkish-food` (yiyecekler), `turkish-home` (ev), `turkish-jobs` (meslekler) ve `turkish-nature` (doğa) da var. /lists hepsini, diğer dilleri ve bu sunucunun kendi listelerini gösterir.
    ### 📋 Kendi listelerin
    Bir yönetici /wordlist upload ile metin ya da tablo dosyasından, /wordlist paste ile de yapıştırarak liste ekler. Her satıra bir kelime, bir ifade ya da `kelime | ipucu` yaz. /wordlist use bir listeyi varsayılan yapar, /wordlist undo bir değişikliği geri alır.
    ### 📚 Kaynaklar
    Sorulan kelimeleri, ipuçlarını ve ifadeleri bir yapay zekâ modeli yazdı. Kaç kelimenin uyduğunu sayarken kullandığım sözlükler şu çalışmalardan uyarlandı. Teşekkürler!
help-class =
    ### 🎓 Alıştırma
    /practice sana bir listeden (`list`) ipuçlarıyla birlikte on kelimeyi özel olarak verir. Kaçırdıkların önce gelir ve doğru bilene dek geri döner. Puan vermez.
    ### 📝 Sınavlar
    `/ghost mode: race rounds: 20 test: true` bir sınav başlatır. Sınavda tüyo yoktur ve cevapta harflerin işaretleri doğru olmalıdır. Yalnızca ilk üçün adı gösterilir. **Rapor** sana sıralamanı ve hatalarını gösterir.
    ### 🍎 Öğretmenler için
    Yarış sürerken başlatan kişi ve yöneticiler **Rapor** ile herkesin sonucunu görebilir, **Ek süre** ile yarışı uzatabilir. /wordlist progress yöneticilere, sunucunun bir listesinde herkesin son 180 gündeki sonuçlarını alıştırmalarla birlikte verir. Bir listeyi sınava dek üyelerden saklamak için `hidden: true` ile yükle.
help-admins =
    ### 🏠 Kendi kendine işleyen bir kanal
    Bir yönetici o kanalda /setup kullanır. `autoplay: true` her oyun bitince yeni bir kelime paylaşır, `recap: true` her gün dünün kelimesini ve tüm sonuçları paylaşır, `list` ise kanalın varsayılan listesini belirler.
    /settings dili, saat dilimini ve hamle süresini ayarlar; meydan okumaları ve partileri de kapatabilir.
    ### 🛡️ Moderasyon
    Bir oyuncunun tuttuğu kelime hakaret, küfür ya da bağlantı içeriyorsa reddedilir, ama hiçbir filtre kusursuz değildir. Mesajları Yönet izniyle şunları kullanabilirsin:
    `/mod remove` bu kanaldaki oyunu ve yarışları bitirir, mesajlarını siler
    `/mod kick` birini oyundan çıkarır, `/mod ban` oynamasını yasaklar
    `/mod block` bir kelimeyi tüm oyunların dışında tutar
    `/mod show` devam eden yarışları, yasakları ve engellenen kelimeleri listeler
    Yöneticiler ayrıca `/mod reset` ile geçmişleri silebilir.

about-play = Arkadaşlarını topla, birlikte bir oyun seçin
about-ghost = Ghost Word oyna: hayalet kaybolmadan kelimeyi bul
about-challenge = Bir kelime tut, diğerleri tahmin etsin
about-wheel = Çarkıfelek oyna
about-marathon = Hep birlikte art arda kelime bulun, kanal rekorunu kırın
about-guess = Bir harf tahmin et ya da çarkı çevirdikten sonra sessiz harf söyle
about-solve = Kelimenin ya da ifadenin tamamını söyle
about-spin = Çarkı çevir
about-vowel = $250 verip sesli harf al
about-hint = Denenecek bir harf öğren. Bedeli bir puan, çarkta ise $250
about-board = Oyun tahtasını yeniden göster
about-quit = Oyunu bitir
about-join = Oyuna katıl
about-leave = Oyundan ayrıl
about-stats = Bir listenin boyutunu ve harf sıklıklarını göster
about-lists = Oynayabileceğin kelime listelerini ve temaları gör
about-daily = Günün kelimesini kimse görmeden oyna
about-practice = Bir listeyle özel alıştırma yap, önce kaçırdığın kelimeler gelir
about-leaderboard = Bu sunucunun sıralamasını göster
about-profile = Bir oyuncunun geçmişini göster
about-forget = Tüm sunucu ve sohbetlerdeki geçmişini sil
about-help = Kuralları ve komutları öğren
about-settings = Bu sunucunun ayarlarını göster ya da değiştir
about-setup = Bu kanalın varsayılan listesini, otomatik oyununu ve günlük özetini göster ya da değiştir
about-wordlist = Bu sunucunun listelerini yönet
about-wordlist-upload = Dosyadan liste ekle ya da değiştir
about-wordlist-paste = Yapıştırılan metinden liste ekle ya da değiştir
about-wordlist-list = Bu sunucunun listelerini göster
about-wordlist-show = Bir listeyi sayfa sayfa göster
about-wordlist-add = Bir listeye kelime ya da ifade ekle
about-wordlist-remove = Bir listeden kelime ya da ifade çıkar
about-wordlist-edit = Bir listenin tamamını formda düzenle
about-wordlist-use = Bir listeyi varsayılan yap
about-wordlist-export = Bir listeyi indir
about-wordlist-delete = Bir listeyi sil
about-wordlist-undo = Bir listedeki son değişikliği geri al
about-wordlist-progress = Herkesin bir listedeki sonuçlarını indir
about-mod = Bu sunucunun oyunlarını güvenli tut
about-mod-remove = Bu kanaldaki oyunu ve yarışları sonuçsuz bitir ve mesajlarını sil
about-mod-kick = Bir oyuncuyu bu kanaldaki oyun ya da yarış bitene kadar çıkar
about-mod-ban = Birinin bu sunucuda oynamasını yasakla
about-mod-unban = Birinin yeniden oynamasına izin ver
about-mod-block = Bir kelimeyi bu sunucudaki tüm oyunların dışında tut
about-mod-unblock = Engellenen bir kelimeye yeniden izin ver
about-mod-show = Devam eden yarışları, yasakları ve engellenen kelimeleri listele
about-mod-reset = Bir oyuncunun ya da yeni sezon için herkesin buradaki geçmişini sil (yöneticiler)
option-list = Hangi liste (varsayılan: kanalın ya da sunucunun listesi)
option-mode = Kimler oynayabilir
option-difficulty = Kelime ne kadar zor olsun
option-rounds = Kaç kelime oynansın: en çok 20, yarışta en çok 50 (varsayılan: 1)
option-clues = Listede ipucu varsa her kelimenin ipucunu baştan göster
option-test = Yarışı sınav yap: tüyo yok, harf işaretleri doğru olmalı, yalnızca ilk üç oyuncu gösterilir
option-minutes = Yarış kaç dakika sürsün, en fazla bir hafta (varsayılan: kelime başına 2 dakika)
option-wheel-rounds = Grup kaç ifade oynasın (varsayılan: 3)
option-letter = Bir harf
option-answer = Kelimenin ya da ifadenin tamamı
option-game = Hangi oyun ya da yalnızca günün kelimesi (varsayılan: iki oyun da)
option-period = Hangi dönem (varsayılan: tüm zamanlar)
option-profile-player = Kimin geçmişi (varsayılan: seninki)
option-file = Düz metin, CSV, JSON, YAML, XLSX, ODS ya da Python veya JavaScript ile yazılmış bir liste
option-name = Listenin adı
option-kind = Listede kelimeler mi ifadeler mi var (varsayılan: değişmez, yeni listede otomatik belirlenir)
option-entry = Kelime ya da ifade
option-language = Dil
option-column = Kelime ya da ifadelerin bulunduğu sütunun adı veya numarası
option-default = Sunucunun varsayılanı olsun mu (varsayılan: yeni listede evet, değiştirilende eskisi gibi)
option-hidden = Yalnızca yöneticiler görüp başlatabilsin mi (varsayılan: yeni listede hayır, yoksa eskisi gibi)
option-turn_seconds = Hamle süresi: 10 ile 3600 saniye arası, sınırsız için 0
option-challenges = Oyuncular /challenge ile kendi kelimelerini tutabilsin mi
option-player = Hangi oyuncu
option-word = Tek bir kelime ya da ifade
option-reset-player = Kimin geçmişi (varsayılan: herkesinki)
option-thread = Herkese açık yeni bir alt başlıkta oyna
option-timezone = Sunucunun saat dilimi, örneğin Europe/Istanbul; gün buna göre başlar (varsayılan: UTC)
option-setup-list = Bu kanalın varsayılan listesi. Sunucunun listesine dönmek için built-in seç
option-autoplay = Burada her oyun bitince herkesin oynayabileceği yeni bir kelime paylaş
option-recap = Dünün kelimesini ve tüm sonuçları her gün burada paylaş
option-hour = Özet saat kaçta paylaşılsın, sunucu saatiyle (varsayılan: 8)

terminal-player = Oyuncu
terminal-ask-file = Sözlük dosyası (hazır sözlük için Enter):
terminal-ask-play = Ghost Word oynayalım mı? (e/h)
terminal-ask-again = Tekrar oynayalım mı? (e/h ya da /review)
terminal-ask-again-match = Tekrar oynayalım mı? (e/h, /review ya da /report)
terminal-yes = e evet
terminal-no = h hayır hayir
terminal-yes-or-no = Lütfen e ya da h yaz.
terminal-ask-guess = Harf (ya da /solve KELİME, hint, help, quit):
terminal-menu = 1 Çevir, 2 Sesli harf al (${ $price }), 3 Çöz, 4 Bitir:
terminal-bad-choice = Lütfen 1, 2, 3 ya da 4 seç veya yanındaki kelimeyi yaz.
terminal-spin = çevir cevir
terminal-vowel = sesli harf al
terminal-solve = çöz coz
terminal-quit = bitir çık cik
terminal-help-ghost =
    ### Nasıl oynanır?
    Tahmin için bir harf yaz. Her hatada bir parçam silinir, altıncıda kaybolurum.
    /solve KELİME doğruysa kazandırır, yanlışsa hata sayılır.
    - **hint** bir harf önerir, varsa ipucunu da gösterir.
    - **quit** oyunu bitirir ve kelimeyi söyler.
    /review oyundan sonra her tahminin ne kadar iyi olduğunu gösterir.
    Listeler, zorluk, maçlar ve daha fazla oyuncu için: `ghostword play --help`
terminal-help-wheel =
    ### Nasıl oynanır?
    Menüden seçmek için numarayı ya da kelimeyi yaz.
    - **Çevir**, sonra sessiz harf söyle: açılan her harf için çarktaki tutarı kazanırsın.
    - **Sesli harf al**: tanesi ${ $price }.
    - **Çöz**, para senin olsun. Tek başınaysan yanlış cevap ya da iflas oyunu bitirir.
    - **hint** aynı fiyata ifadedeki bir harfi söyler, **quit** ile pes edersin.
    Listeler, turlar ve daha fazla oyuncu için: `ghostword wheel --help`
terminal-ask-consonant = Sessiz harf:
terminal-ask-vowel = Sesli harf:
terminal-ask-answer = İfadenin tamamı:
terminal-english-stands-in = O dilde hazır liste yok, İngilizce liste kullanılıyor.
terminal-no-token =
    { init-steps }
    3. `ghostword init` komutunu çalıştır ve token'ı yapıştır. Token .env dosyasına DISCORD_TOKEN olarak kaydedilir; bunu kendin de ayarlayabilirsin.
    Burada `ghostword play` ya da `ghostword wheel` ile oynamak için token gerekmez.
terminal-offer-game = Botu şimdi kurmak için init, burada oynamak için e, çıkmak için h yaz:

doctor-ok = tamam
doctor-warning = uyarı
doctor-problem = sorun
doctor-token = Discord, { $name } uygulamasının token'ını kabul ediyor.
doctor-token-missing = Token yok. `ghostword init` komutunu çalıştır ya da DISCORD_TOKEN değişkenini ayarla.
doctor-token-wrong = Discord token'ı reddediyor. Geliştirici portalının Bot sayfasında Reset Token düğmesine bas ve yenisini `ghostword init` komutuna ver ya da DISCORD_TOKEN değişkenine yaz.
doctor-no-discord = Token kontrol edilmedi ({ $cause }). Ağı ve ayarlıysa DISCORD_API_URL değişkenini kontrol et.
doctor-sessions = Discord bugün { $count } bağlantıya daha izin veriyor.
doctor-sessions-spent = Discord'da bugün için yeterli bağlantı hakkı kalmadı ({ $count }). Bu token'ı kullanan başka program varsa durdur. Bot { $minutes } dakika sonra başlayabilir.
doctor-database = Veritabanı hazır.
doctor-database-new = Veritabanı yeni, ilk çalıştırmada kurulacak.
doctor-database-unusable = Veritabanı kullanılamıyor ({ $cause }). DATABASE_URL değişkenini kontrol et ve docs/hosting.md dosyasına bak.
doctor-endpoint = Portalda Interactions Endpoint URL boş, bu yüzden komutlar bota ulaşır.
doctor-endpoint-set = Bir etkileşim uç noktası ayarlı, bu yüzden hiçbir komut bota ulaşmıyor. Portalın General Information sayfasında Interactions Endpoint URL alanını temizle.
doctor-code-grant = Portalda Requires OAuth2 Code Grant kapalı, bu yüzden davet bağlantısı botu ekleyebilir.
doctor-code-grant-required = Davet bağlantısı botu ekleyemiyor. Portalın Bot sayfasında Requires OAuth2 Code Grant ayarını kapat.
doctor-install-link = Portalın kurulum bağlantısı (varsa) botu gereken izinlerle ekliyor.
doctor-install-link-lacking = Portalın kurulum bağlantısı botu ya da izinlerini dışarıda bırakıyor, bu yüzden kaçırılan sıralar duyurulamaz. Installation sayfasında Guild Install için bot kapsamını ve şu izinleri seç: { $permissions }.
doctor-user-install = Kullanıcılar uygulamayı kendi hesaplarına ekleyip her sohbette oynayabilir.
doctor-user-install-off = Grup sohbetlerinde, arkadaş sohbetlerinde ve uygulamanın olmadığı sunucularda kimse oynayamaz. Buna izin vermek için portalın Installation sayfasında User Install ayarını aç ve botu yeniden başlat.
doctor-privacy = /help bir gizlilik politikasına bağlantı veriyor.
doctor-privacy-missing = /help bir gizlilik politikasına bağlantı vermiyor, oysa Discord'un koşulları bunu istiyor. docs/privacy.md dosyasını yayımla ve PRIVACY_URL değişkenini ayarla.
doctor-invitation = Botu şu bağlantıyla davet et: { $link }
doctor-gateway = Komutların geldiği ağ geçidi { $time } ms içinde yanıt verdi.
doctor-no-gateway = Komutların geldiği ağ geçidine ulaşılamıyor ({ $cause }). Güvenlik duvarının giden WebSocket bağlantılarına izin verdiğini kontrol et.
doctor-public = Yabancılar dahil herkes botu kendi sunucusuna davet edebilir. Bunu yalnızca sen yapabilmek istersen portalın Installation sayfasında Install Link ayarını None yap, sonra Bot sayfasında Public Bot ayarını kapat.
doctor-private = Public Bot kapalı olduğu için botu bir sunucuya yalnızca uygulamanın sahibi davet edebilir.
doctor-servers = Botun bulunduğu sunucu sayısı: { $count }. Discord { $limit } sunucuda doğrulama ister.
doctor-servers-near-limit = Botun bulunduğu sunucu sayısı: { $count }. Discord doğrulayana kadar en fazla { $limit } sunucuya katılabilir. Portalın App Verification sayfasından başvur.
doctor-servers-unknown = Botun sunucuları sayılamadı ({ $cause }).
doctor-verified = Discord botu doğruladı, bu yüzden istediği kadar sunucuya katılabilir.
doctor-board-note = Bu, bot kurulumunun bir denemesidir. Birazdan silinecek.
doctor-board-post = Bir tahta gönderme
doctor-board-edit = Tahtayı yeni bir resimle düzenleme
doctor-board-delete = Tahtayı silme
doctor-step-done = { $step } { $time } ms sürdü.
doctor-step-failed = { $step } { $time } ms sonra başarısız oldu ({ $cause }). { $cure }
doctor-cure-channel = Kanalın kimliğini, botun o sunucuya davet edildiğini ve orada kanalı görme, mesaj gönderme ve dosya ekleme izinleri olduğunu kontrol et.
doctor-cure-content = Discord tahtanın kendisini reddetti. Oyunda bot bu durumda daha sade bir tahta gönderir; onu denemek için --board-style classic ekle.
doctor-cure-retry = Ağı kontrol et ve yeniden dene.

copy-copying = Kopyalanıyor
copy-comparing = Karşılaştırılıyor
copy-done = Kopya tamamlandı ve aslıyla aynı. Kopyalanan satır sayısı: { $count }. DATABASE_URL değerini yeni veritabanına ayarla ve botu başlat.
database-missing = DATABASE_URL içinde bir ghostword veritabanı yok. Bu ayarı ve botun klasöründe olduğunu kontrol et.
copy-target-not-empty = Hedef boş değil: içinde { $table } tablosu var. Hiçbir şey değiştirilmedi. Yeni bir dosya ya da tablosuz bir veritabanı belirt.
copy-differs = { $table } tablosu kopyasından farklı, bu yüzden kopya geri alındı. DATABASE_URL hâlâ bir bot tarafından kullanılıyorsa botu durdur ve yeniden kopyala.
backup-done = Yedek şu dosyada: { $file }
backup-interrupted = Yedekleme yarıda kesildi, bu yüzden yedek oluşturulmadı.
backup-file-exists = { $file } zaten var ve yedekleme hiçbir dosyanın üzerine yazmaz. Başka bir ad seç ya da önce o dosyayı sil.
servers-id = Kimlik
servers-last-use = Son kullanım
servers-size = Boyut
servers-kind = Tür
servers-server = sunucu
servers-conversation = sohbet
servers-removed = botu çıkaran sunucu
erase-unknown = { $id } kimliği altında kayıtlı bir şey yok. `ghostword servers` kimlikleri listeler.
erase-ask = { $id } için tüm listeler, oyunlar, sonuçlar ve ayarlar silinsin mi ({ $size }, son kullanım: { $date })? Bu geri alınamaz. (e/h)
erase-cancelled = Hiçbir şey silinmedi. Sorulmadan silmek için --yes ekle.
erase-done = { $id } verileri silindi. Daha önce alınan yedeklerde hâlâ duruyorlar.

init-steps =
    Discord botunu çalıştırmak için ghostword bir token ister:
    1. https://discord.com/developers/applications adresinde bir uygulama oluştur.
    2. Bot sayfasında Reset Token düğmesine bas ve token'ı kopyala.
init-ask-token = Token'ı yapıştır ve Enter'a bas (ekranda görünmez):
init-ask-new-token = Yeni bir token yapıştır (ekranda görünmez) ya da şimdikini korumak için yalnızca Enter'a bas:
init-no-token = Token verilmedi, bu yüzden hiçbir şey değişmedi.
init-nothing-saved = Hiçbir şey kaydedilmedi ya da değiştirilmedi.
init-changed = değişti
init-token-saved = Token şu dosyaya kaydedildi: { $file }. Bu dosyayı kimseyle paylaşma.
init-token-overridden = Ortamda farklı bir DISCORD_TOKEN ayarlı ve bot onu kullanır. O değişkeni kaldır.
init-installs = sunuculara ve kullanıcılara kurulum
init-description = uygulamanın açıklaması
init-icon = uygulamanın simgesi
init-avatar = botun avatarı
init-set = Ayarlandı: { $setting }.
init-kept = Zaten ayarlıydı, dokunulmadı: { $setting }.
init-not-set = Ayarlanamadı: { $setting } ({ $cause }). Bunu geliştirici portalında yapabilirsin.
init-next = Botu başlat; çalışıyorsa yeniden başlat. Sonra bu bağlantıyı aç ve bir kanalda /play yaz.
application-description = Kanalın için kelime oyunları. Hayalet kaybolmadan harfleri tahmin et ya da çarkı çevir. Hazır kelimelerle ya da kendi listelerinle tek başına, sırayla, takım hâlinde ya da yarışarak oyna. Başlamak için /play yaz.
