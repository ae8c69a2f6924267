// Shows the views that the table sends, and sends taps back. It knows nothing of the game.
(() => {
	const retryMs = 600;
	// The table sends a pulse every two seconds.
	const silenceMs = 7000;
	// A tap that was taken is followed by a view at once, unless the stream has died unnoticed.
	const answerMs = 1500;
	// Longer than a slow double tap.
	const guardMs = 600;
	const thumbPx = 44;

	/** @param {string} id */
	const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
	const table = byId("table");
	const shown = () => /** @type {HTMLElement} */ (table.firstElementChild).dataset;

	/** @type {EventSource | undefined} */
	let stream;
	let closed = false;
	let sending = false;
	let views = 0;
	let watchdog = 0;
	let fade = 0;
	// The last tap that counted: when it was made or, if later, answered, and where.
	let lastTap = { time: -Infinity, x: 0, y: 0, box: new DOMRect(), awaited: false };
	/** @type {WeakMap<Element, number>} When each button last changed by no doing of the player's. */
	const changed = new WeakMap();
	// Whether what is told is a refusal, which holds only for the state in which it was made.
	let refused = false;

	/**
	 * Makes one node's children like another's, keeping what it can, and so the focus, the scrolling and the pictures.
	 * @param {Node} old
	 * @param {Node} fresh
	 */
	function morph(old, fresh) {
		const wanted = Array.from(fresh.childNodes);
		wanted.forEach((node, i) => {
			const was = old.childNodes[i];
			if (!was) {
				old.appendChild(node);
			} else if (was instanceof Element && node instanceof Element && was.tagName === node.tagName && was.id === node.id) {
				for (const name of was.getAttributeNames()) {
					if (!node.hasAttribute(name) && name !== "open") was.removeAttribute(name);
				}
				for (const { name, value } of Array.from(node.attributes)) {
					if (was.getAttribute(name) !== value) was.setAttribute(name, value);
				}
				morph(was, node);
			} else if (!was.isEqualNode(node)) {
				was.replaceWith(node);
			}
		});
		while (old.childNodes.length > wanted.length) old.lastChild?.remove();
	}

	function offerMore() {
		const middle = byId("middle");
		const { scrollTop } = middle;
		const { classList } = document.body;
		// The button takes room, so it must not count toward the need for itself.
		classList.remove("long");
		classList.toggle("long", middle.scrollHeight > middle.clientHeight + 6);
		middle.scrollTop = scrollTop;
		turnMore();
	}

	function turnMore() {
		const { scrollTop, clientHeight, scrollHeight } = byId("middle");
		document.body.classList.toggle("more", scrollTop + clientHeight < scrollHeight - 6);
	}

	function scrollOn() {
		const middle = byId("middle");
		const down = document.body.classList.contains("more");
		middle.scrollTop = down ? middle.scrollTop + middle.clientHeight * 0.8 : 0;
		turnMore();
		if (down !== document.body.classList.contains("more")) changed.set(byId("more"), performance.now());
	}

	/** What each button would do, and where it lies. */
	function meanings() {
		return new Map(
			Array.from(table.querySelectorAll("button"), (button) => {
				const { x, y } = button.getBoundingClientRect();
				return [button, [shown().turn, button.dataset.do, button.textContent, Math.round(x), Math.round(y)].join()];
			}),
		);
	}

	/** @param {string} markup */
	function show(markup) {
		const fresh = document.createElement("template");
		fresh.innerHTML = markup;
		const focused = document.activeElement;
		const before = { state: shown().state, turn: shown().turn, meanings: new Set(meanings().values()) };
		morph(table, fresh.content);
		views++;
		byId("lost").hidden = true;
		const { state, turn = "", spoken = "" } = shown();
		if (byId("spoken").textContent !== spoken) byId("spoken").textContent = spoken;
		if (focused && !focused.isConnected) byId("prompt").focus({ preventScroll: true });
		if (state !== before.state) byId("middle").scrollTop = 0;
		if (turn !== before.turn || (refused && state !== before.state)) tell("");
		offerMore();
		if (turn && !before.turn) navigator.vibrate?.(150);
		// After the player's own tap, only the place of the finger needs guarding, and they can play on briskly.
		if (lastTap.awaited) {
			lastTap = { ...lastTap, time: performance.now(), awaited: false };
			return;
		}
		for (const [button, meaning] of meanings()) {
			if (!before.meanings.has(meaning)) changed.set(button, performance.now());
		}
	}

	/** @param {string} text */
	function tell(text, refusal = false) {
		byId("told").textContent = text;
		refused = refusal;
		clearTimeout(fade);
		if (text) fade = setTimeout(tell, 5000, "");
	}

	/** @param {number} ms */
	function connectIn(ms) {
		clearTimeout(watchdog);
		watchdog = setTimeout(connect, ms);
	}

	// A hidden page hangs up, so that the table knows at once that it is away.
	function connect() {
		stream?.close();
		clearTimeout(watchdog);
		if (closed || document.hidden) return;
		connectIn(3 * answerMs);
		stream = new EventSource("events");
		stream.addEventListener("pulse", () => {
			connectIn(silenceMs);
			post("awake").catch(() => {}); // if the table is gone, the pulses stop
		});
		stream.addEventListener("view", (event) => {
			connectIn(silenceMs);
			show(event.data);
		});
		stream.addEventListener("closed", (event) => {
			closed = true;
			connect();
			tell("");
			show(event.data);
		});
		stream.addEventListener("error", () => {
			stream?.close();
			byId("lost").hidden = false;
			connectIn(retryMs);
		});
	}

	/**
	 * @param {string} path
	 * @param {Record<string, string>} [fields]
	 */
	function post(path, fields) {
		const limit = new AbortController();
		setTimeout(() => limit.abort(), 3 * answerMs);
		return fetch(path, { method: "POST", body: new URLSearchParams(fields), signal: limit.signal });
	}

	/** @param {string} action */
	async function send(action) {
		sending = lastTap.awaited = true;
		const seen = views;
		try {
			const answer = await post("tap", { do: action, at: shown().state ?? "" });
			if (!answer.ok) lastTap.awaited = false;
			tell(answer.ok ? "" : await answer.text(), true);
			// A new cookie needs a new stream.
			if (answer.status === 201) connect();
			else if (views === seen) connectIn(answerMs);
		} catch {
			lastTap.awaited = false;
			byId("lost").hidden = false;
			connect();
		} finally {
			sending = false;
		}
	}

	/**
	 * The board's labels are small, so a tap there counts for the button of the nearest one within a thumb's width.
	 * @param {MouseEvent} tap
	 */
	function nearest(tap) {
		let least = thumbPx;
		let action = "";
		for (const circle of table.querySelectorAll("[data-near] circle")) {
			const box = circle.getBoundingClientRect();
			const distance = Math.hypot(box.x + box.width / 2 - tap.clientX, box.y + box.height / 2 - tap.clientY);
			if (distance < least) {
				least = distance;
				action = circle.closest("[data-near]")?.getAttribute("data-near") ?? "";
			}
		}
		return action ? document.getElementById(action) : null;
	}

	/**
	 * Whether a tap is the second of two, or falls on a button that the player cannot have seen yet.
	 * @param {MouseEvent} tap
	 * @param {Element} control
	 */
	function unmeant({ clientX: x, clientY: y, timeStamp: now }, control) {
		const { box } = lastTap;
		const again = Math.hypot(x - lastTap.x, y - lastTap.y) < thumbPx / 2 || (x >= box.left && x < box.right && y >= box.top && y < box.bottom);
		return (again && now - lastTap.time < guardMs) || now - (changed.get(control) ?? -Infinity) < guardMs;
	}

	table.addEventListener("click", (tap) => {
		if (!(tap.target instanceof Element)) return;
		/** @type {HTMLElement | null} */
		const touched = tap.target.closest("button, summary");
		const control = tap.target.closest("#board") ? nearest(tap) : touched;
		if (!control) return tell("");
		if (sending || unmeant(tap, control)) return tap.preventDefault();
		if (control.id === "more") return scrollOn();
		lastTap = { time: tap.timeStamp, x: tap.clientX, y: tap.clientY, box: touched?.getBoundingClientRect() ?? new DOMRect(), awaited: false };
		if (control.dataset.do) send(control.dataset.do);
		else tell(control.dataset.tell ?? "", control.hasAttribute("aria-disabled"));
	});
	// A picture that was lost with the connection no longer matches the next view's, and so is fetched again.
	table.addEventListener("error", ({ target }) => target instanceof Element && (target.id = "failed"), true);
	table.addEventListener("scroll", turnMore, true);
	addEventListener("resize", offerMore);
	document.addEventListener("visibilitychange", connect);
	addEventListener("online", connect);
	addEventListener("pageshow", connect);
})();
