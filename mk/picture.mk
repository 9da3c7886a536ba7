# make picture: remakes docs/page.png from the demo. It needs chromium, node and pngquant.

PICTURE := $(abspath $(BUILD))/picture

.PHONY: picture

# The middle of the page is hidden, so that the picture reaches the first charts.
picture: demo
	@rm -rf $(PICTURE) && mkdir $(PICTURE)
	@sed 's/<.head>/<style>#findings, #unusual, #queues, #dependencies, #trust, #trust + * \
		{ display: none }<\/style>&/' $(DEMO)/reports/index.html >$(PICTURE)/index.html
	cd $(PICTURE) && printf '%s\n' 'screen 1280x1790' 'open index.html' 'picture page.png' | \
		node $(CURDIR)/tests/reports/render/html/browser.js
	pngquant --force --nofs --output docs/page.png 128 $(PICTURE)/page.png
