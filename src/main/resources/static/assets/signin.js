import { SECRET_KEY } from './api.js';
import { showProblem } from './dom.js';

async function signIn() {
  const code = location.hash.slice(1);
  if (!code) {
    return;
  }
  history.replaceState(null, '', location.pathname);
  const response = await fetch('/signin', { method: 'POST', headers: { 'Deskhand-Code': code } });
  const reply = await response.json();
  if (response.ok) {
    localStorage.setItem(SECRET_KEY, reply.secret);
    location.replace('/');
  } else {
    showProblem(reply.detail);
  }
}

addEventListener('hashchange', signIn);
await signIn();
