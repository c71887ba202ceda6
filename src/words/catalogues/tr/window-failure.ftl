### Pencere hataları.

needs-on-linux = Bir masaüstü ve OpenGL gerekir. Debian ya da Ubuntu’da X11 için libgl1 libgl1-mesa-dri libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0, Wayland için libegl1 libwayland-egl1 libwayland-client0 libxkbcommon0 paketlerini kur.
needs-on-windows = OpenGL 2 gerekir. Ekran kartının kendi sürücüsünü kur; sanal makinedeysen 3B hızlandırmayı aç ya da Mesa’nın opengl32.dll dosyasını ve kitaplıklarını parlour.exe dosyasının yanına koy.
needs-on-other-systems = Bir masaüstü ve OpenGL 2 gerekir.
closed-on-fault = pencere bir hata yüzünden kapandı ({ $cause }). Oyunların sonraki açılışta otomatik kayıttan geri gelir
cannot-open = pencere açılamıyor. { $needs } Oyunlar terminalde de çalışır: bkz. `parlour --help`. Sistemin iletisi: { $cause }
