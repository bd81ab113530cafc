// What the page runs. scripts/build/page.js bundles it, with the analysis that it imports.
import { render } from 'preact';
import { App } from './parts/app.tsx';

const root = document.getElementById('report')!;
root.replaceChildren();
render(<App data={JSON.parse(document.getElementById('data')!.textContent)} />, root);
