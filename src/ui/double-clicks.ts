const CONTROLS = 'button, a, label, input:is([type=checkbox], [type=radio])';

/**
 * Makes a double click on a control act once. After the first click another control is often under the pointer:
 * the next row's Undo, the next question's answer, a button in a dialog.
 * A control that is meant to be clicked again and again opts out with `data-repeats`.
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
  // An Enter that is held down clicks again and again too.
  addEventListener('keydown', (event) => event.key === 'Enter' && event.repeat && event.preventDefault(), true);
}
