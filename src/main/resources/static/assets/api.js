/** Calls the service as the signed-in person. */

// Storage belongs to one origin, port included. The cookie does not, so it is worthless without this.
export const SECRET_KEY = 'deskhand-secret';

export class Problem extends Error {
  /** @param {{code: string, detail: string, hint: string}} body */
  constructor(body) {
    super(body.detail);
    this.code = body.code;
    this.hint = body.hint;
  }
}

/**
 * @param {string} method
 * @param {string} path below /api/v1
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function api(method, path, body) {
  const response = await fetch(`/api/v1${path}`, {
    method,
    // With a conversation of its own, the page's polling does not keep the agents' shared one from lapsing.
    headers: { 'Deskhand-Page-Secret': localStorage.getItem(SECRET_KEY) ?? '', 'Deskhand-Session': 'control page' },
    body: body && JSON.stringify(body),
  });
  if (response.status === 401) {
    location.replace('/signin');
  }
  const reply = await response.json();
  if (!response.ok) {
    throw new Problem(reply);
  }
  return reply;
}

/** @param {unknown} error */
export function describe(error) {
  return error instanceof Problem ? error.message : 'Deskhand does not answer. It may have been shut down.';
}
