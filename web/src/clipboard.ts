// Copying, which must work over plain http too, where a page has no `navigator.clipboard`.
import { element, notify } from "./page.ts";
import { linkTo } from "./work/link.ts";
import type { Link } from "./work/shapes.ts";

const [dialog, field] = [element<HTMLDialogElement>("copying"), element<HTMLTextAreaElement>("to-copy")];

/** A browser may refuse if the last click was long ago. Then the dialog stays, and its button is a new click. */
function copyField(): void {
  field.select();
  if (!document.execCommand("copy")) return;
  dialog.close();
  notify("copied");
}

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify("copied");
  } catch {
    field.value = text;
    dialog.showModal();
    copyField();
  }
}

export async function copyLink(work: Link): Promise<void> {
  const link = await linkTo(work);
  if (link) await copy(link);
  else notify("tooLargeForLink");
}

element("copy-again").onclick = copyField;
element("close-copying").onclick = () => dialog.close();
