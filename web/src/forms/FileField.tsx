/** Choosing a file, and reading it. */
import { X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { explain, Refusal, sentence } from "../api/client";
import { IconButton } from "../ui/Button";
import { Field, type Labelled } from "../ui/fields";

export interface Upload extends Labelled {
  accept: string;
  /** Whether the form holds what a file gave. */
  isLoaded: boolean;
  /** What it throws is shown. */
  load(file: File): Promise<void>;
  clear(): void;
}

const MOST_FILE_BYTES = 32 << 20;

export function FileField({ accept, isLoaded, load, clear, ...labelled }: Upload): VNode {
  const [name, setName] = useState("");
  const [failure, setFailure] = useState<string>();
  async function take(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    try {
      if (file.size > MOST_FILE_BYTES) throw new Error("it is larger than 32 MiB");
      await load(file);
      setName(file.name);
      setFailure(undefined);
    } catch (error) {
      const isOwn = error instanceof Error && !(error instanceof Refusal);
      setFailure(`The file ${file.name} cannot be used. ${isOwn ? sentence(error.message) : explain(error)}`);
    }
    input.value = "";
  }
  return (
    <Field {...labelled} error={failure ?? labelled.error}>
      {(wiring) =>
        isLoaded ? (
          <div class="row">
            <output id={wiring.id} class="clip">
              {name}
            </output>
            <IconButton icon={X} label={`Remove ${name}`} onClick={clear} />
          </div>
        ) : (
          <input {...wiring} type="file" accept={accept} onChange={(event) => take(event.currentTarget)} />
        )
      }
    </Field>
  );
}

function read(start: (reader: FileReader) => void): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(reader.error);
    start(reader);
  });
}

/** Unlike `File.text`, this follows a byte order mark. */
export function readText(file: File): Promise<string> {
  return read((reader) => reader.readAsText(file));
}

export async function readBase64(file: File): Promise<string> {
  const address = await read((reader) => reader.readAsDataURL(file));
  return address.slice(address.indexOf(",") + 1);
}
