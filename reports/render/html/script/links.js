// A link opens whatever is folded around its target. Not all browsers do that by themselves.

function reveal() {
  const target = document.getElementById(location.hash.slice(1));
  if (!target) return;
  for (let fold = target.closest('details'); fold;
    fold = fold.parentElement && fold.parentElement.closest('details')) {
    fold.open = true;
  }
  target.scrollIntoView();
}

addEventListener('hashchange', reveal);
reveal();
