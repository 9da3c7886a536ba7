# make picture: remakes docs/page.png from the demo. It needs chromium and pngquant.

PICTURE := $(abspath $(BUILD))/picture

.PHONY: picture

picture: demo
	@rm -rf $(PICTURE)
	$(BUILD)/mqcap report --quiet --db $(BUILD)/demo/mq.db --qmgr MQP1 --from 2026-10-28 \
		--out $(PICTURE)
	chromium --headless --disable-gpu --disable-quic --no-first-run --disable-sync \
		--disable-background-networking --disable-component-update \
		$$(test "$$(id -u)" != 0 || echo --no-sandbox) --user-data-dir=$(PICTURE)/profile \
		--hide-scrollbars --window-size=1280,1870 --screenshot=$(PICTURE)/page.png \
		file://$(PICTURE)/index.html
	pngquant --force --nofs --output docs/page.png 128 $(PICTURE)/page.png
