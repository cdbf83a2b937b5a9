/** Small helpers for the pages. Whatever comes from the service goes in as text, never as markup. */

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Leaves equal text alone, so that a selection survives and a screen reader is not told again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) {
    element.textContent = text;
  }
}

/** @param {string | undefined} text */
export function showProblem(text) {
  setText(byId('problem'), text ?? '');
  byId('problem').hidden = !text;
}

/**
 * Makes a list show these items. Rows that stay are kept, so that focus is not lost and nothing is rebuilt under a
 * click.
 * @param {HTMLElement} list
 * @param {string} templateId
 * @param {{id: string, fields: Record<string, string>, tone?: string}[]} items
 */
export function showRows(list, templateId, items) {
  const rows = new Map([...list.querySelectorAll('li')].map((row) => [row.dataset.id, row]));
  for (const { id, fields, tone } of items) {
    const row = rows.get(id) ?? list.appendChild(newRow(templateId));
    rows.delete(id);
    Object.assign(row.dataset, { id, tone: tone ?? '' });
    for (const [name, text] of Object.entries(fields)) {
      row.querySelectorAll(`[data-field="${name}"]`).forEach((field) => setText(field, text));
    }
  }
  rows.forEach((row) => row.remove());
}

/** @param {string} templateId */
function newRow(templateId) {
  const template = /** @type {HTMLTemplateElement} */ (byId(templateId));
  return /** @type {HTMLLIElement} */ (template.content.firstElementChild?.cloneNode(true));
}

/**
 * @param {HTMLElement} list
 * @param {(id: string, button: HTMLButtonElement) => void} handler
 */
export function onRowButton(list, handler) {
  list.addEventListener('click', (event) => {
    const button = /** @type {Element} */ (event.target).closest('button');
    const id = button?.closest('li')?.dataset.id;
    if (button && id) {
      handler(id, button);
    }
  });
}
