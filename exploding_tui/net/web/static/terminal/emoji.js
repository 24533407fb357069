// The app leaves two cells for an emoji, however many characters it is made of. So must the terminal.

const FIRST_RECENT = 0x1f6dc;
const AN_OLD_ONE = 0x1f600;

export function giveEmojiTwoCells(terminal) {
  const addon = new UnicodeGraphemesAddon.UnicodeGraphemesAddon();
  terminal.loadAddon(addon);
  // The add-on's table has the most recent ones as narrow.
  const widths = addon._provider15Graphemes;
  const lookUp = widths.charProperties.bind(widths);
  widths.charProperties = (code, before) => lookUp(isRecent(code) ? AN_OLD_ONE : code, before);
}

function isRecent(code) {
  return code >= FIRST_RECENT && /\p{Emoji_Presentation}/u.test(String.fromCodePoint(code));
}
