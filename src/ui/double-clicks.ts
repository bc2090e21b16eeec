const CONTROLS = 'button, a, label, input:is([type=checkbox], [type=radio])';

/**
 * Ignores the second click of a double click on a control. After the first click, a different control is often under
 * the pointer, such as the next row's Undo button. A control that is meant for repeated clicks opts out with
 * `data-repeats`.
 */
export function ignoreRepeatedClicks(): void {
  let startedOnControl = false;
  function onMouse(event: MouseEvent): void {
    if (event.type === 'mousedown' && event.detail === 1) {
      const control = (event.target as Element).closest(CONTROLS);
      startedOnControl = control !== null && !control.hasAttribute('data-repeats');
    }
    if (event.detail < 2 || !startedOnControl) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener('mousedown', onMouse, true);
  addEventListener('click', onMouse, true);
  // Holding Enter down also repeats clicks.
  addEventListener('keydown', (event) => event.key === 'Enter' && event.repeat && event.preventDefault(), true);
}
