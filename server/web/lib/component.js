/**
 * A part of the page that has state, or holds something that must be released.
 *
 * `component(Type, props)` puts one in a description. It is constructed when it first appears
 * there, gets the new `props` before each later `render`, and is disposed of when it is left out.
 * A part with no state needs none of this: it is a function that returns a description.
 * @template Props
 */
export class Component {
  /** @type {(() => void)[]} */
  #cleanUps = [];

  /** @param {Props} props */
  constructor(props) {
    this.props = props;
  }

  /** @returns {Child} */
  render() {
    return null;
  }

  /** @param {() => void} cleanUp */
  onDispose(cleanUp) {
    this.#cleanUps.push(cleanUp);
  }

  /**
   * Listens to the window for as long as this component is shown.
   * @template {keyof WindowEventMap} Type
   * @param {Type} type
   * @param {(event: WindowEventMap[Type]) => void} listener
   */
  listen(type, listener) {
    addEventListener(type, listener);
    this.onDispose(() => removeEventListener(type, listener));
  }

  /** Called by `render` in `dom.js`, while the component's elements are still in the document. */
  dispose() {
    for (const cleanUp of this.#cleanUps.splice(0)) cleanUp();
  }
}
