/** A form's `submit` listener. It passes on the fields, trimmed, and empties them. */
export function submitted(take: (fields: Record<string, string | undefined>) => unknown) {
  return (event: SubmitEvent) => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    take(
      Object.fromEntries(
        [...new FormData(form)].map(([name, value]) => [name, String(value).trim()]),
      ),
    );
    form.reset();
  };
}
