import { useEffect, useState } from 'preact/hooks';

const ANSWER_MS = 2500;

/** Copies a text, which is made only when it is asked for, and says whether that worked. */
export function CopyButton({
  label = 'Copy',
  id,
  text,
}: {
  label?: string;
  id?: string;
  text: () => string;
}) {
  const [answer, setAnswer] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setAnswer(''), ANSWER_MS);
    return () => clearTimeout(timer);
  }, [answer]);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text());
      setAnswer('Copied');
    } catch {
      setAnswer('The browser refused to copy');
    }
  };
  return (
    <button type="button" id={id} aria-live="polite" onClick={copy}>
      {answer || label}
    </button>
  );
}

interface SaveProps {
  readonly label: string;
  readonly file: string;
  readonly content: () => BlobPart | Promise<BlobPart>;
}

export function SaveButton({ label, file, content }: SaveProps) {
  const save = async (): Promise<void> => {
    const href = URL.createObjectURL(new Blob([await content()], { type: 'application/octet-stream' }));
    Object.assign(document.createElement('a'), { href, download: file }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  return (
    <button type="button" onClick={save}>
      {label}
    </button>
  );
}
