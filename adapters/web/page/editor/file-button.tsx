import type { JSX } from 'preact';

interface FileButtonProps {
  readonly label: string;
  readonly accept?: string;
  readonly isBusy: boolean;
  readonly onFile: (file: File) => void;
}

export function FileButton({ label, accept, isBusy, onFile }: FileButtonProps): JSX.Element {
  const take = ({ currentTarget: input }: JSX.TargetedEvent<HTMLInputElement>): void => {
    const [file] = input.files ?? [];
    // The same file may be chosen again once it has been mended.
    input.value = '';
    if (file) onFile(file);
  };
  // Being required and empty, it holds its form back until the file has arrived.
  return (
    <label class="button editor-file">
      {label}
      <input type="file" accept={accept} required={isBusy} onChange={take} />
    </label>
  );
}
