/** Creates a change listener for a file input. */
export const onFileChosen =
  (take: (file: File) => unknown) =>
  ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const file = input.files?.[0];
    // Otherwise choosing the same file again would not fire a change event.
    input.value = '';
    if (file) take(file);
  };
