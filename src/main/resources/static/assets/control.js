import { api, describe } from './api.js';
import { byId, onRowButton, setText, showProblem, showRows } from './dom.js';

/**
 * @typedef {{name: string, ok: boolean, state: string, detail: string, remedy: string}} Component
 * @typedef {{desktop: string, mode?: string, stop?: {by: string, at: string}, controller?: string,
 *   settings_problem?: string, components: Component[]}} Health
 * @typedef {{id: string, conversation: string, subject: string, window?: string, summary: string}} Approval
 * @typedef {{id: string, subject: string, decision: string}} Standing
 */

const POLL_MS = 500;
const FAILURE_SHOWN_MS = 6000;
let failure = { text: '', until: 0 };
let latestRefresh = 0;

/** @param {Health} health */
function showHealth({ desktop, mode, stop, controller, components }) {
  const working = controller ? `The conversation “${controller}” is at work on ${desktop}.` : `Serving ${desktop}.`;
  byId('switch').dataset.tone = stop ? 'bad' : 'good';
  setText(byId('state'), stop ? 'Stopped' : 'Running');
  setText(byId('state-detail'), stop ? `From ${stop.by}, ${new Date(stop.at).toLocaleString()}.` : working);
  // Stop keeps its place, so that a second, panicked click cannot land on Resume.
  byId('stop').ariaDisabled = String(Boolean(stop));
  byId('resume').hidden = !stop;
  byId('modes').querySelectorAll('input').forEach((radio) => { radio.checked = radio.value === mode; });
  showRows(byId('health'), 'health-row', components.map(({ name, ok, state, detail, remedy }) => ({
    id: name,
    tone: ok ? 'good' : 'bad',
    fields: { name, state: state.replaceAll('_', ' '), detail: ok ? detail : `${detail} ${remedy}` },
  })));
}

/** @param {{approvals: Approval[], standing: Standing[]}} waiting */
function showApprovals({ approvals, standing }) {
  showRows(byId('approvals'), 'approval-row', approvals.map(({ id, conversation, subject, window, summary }) => ({
    id,
    fields: { subject, summary, context: `${window ? `In “${window}”. ` : ''}Asked by the conversation “${conversation}”.` },
  })));
  showRows(byId('standing'), 'standing-row', standing.map(({ id, subject, decision }) => ({
    id,
    fields: { subject, decision: decision === 'allow' ? 'allowed' : 'denied' },
  })));
}

async function refresh() {
  const number = ++latestRefresh;
  try {
    const [health, waiting] = await Promise.all([api('GET', '/health'), api('GET', '/control/approvals')]);
    if (number === latestRefresh) {
      showHealth(health);
      showApprovals(waiting);
      showProblem(Date.now() < failure.until ? failure.text : health.settings_problem);
    }
  } catch (error) {
    byId('switch').dataset.tone = '';
    setText(byId('state'), 'Not connected');
    setText(byId('state-detail'), describe(error));
  }
}

/** @param {Promise<unknown>} request */
async function act(request) {
  try {
    await request;
  } catch (error) {
    failure = { text: describe(error), until: Date.now() + FAILURE_SHOWN_MS };
  }
  await refresh();
}

async function poll() {
  await refresh();
  setTimeout(poll, POLL_MS);
}

byId('stop').addEventListener('click', () => act(api('POST', '/control/stop')));
byId('resume').addEventListener('click', () => act(api('POST', '/control/resume')));
byId('modes').addEventListener('change', (event) => {
  act(api('PATCH', '/settings', { mode: /** @type {HTMLInputElement} */ (event.target).value }));
});
onRowButton(byId('approvals'), (id, { dataset: { decision, scope } }) => {
  act(api('POST', `/control/approvals/${id}`, { decision, scope }));
});
onRowButton(byId('standing'), (id) => act(api('DELETE', `/control/approvals/${id}`)));
await poll();
