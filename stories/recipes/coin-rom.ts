/**
 * A game for a bare PC, in place of its BIOS. It reads the keyboard's port, so the page has no way
 * into it but the emulator's own key listeners. The arrows move, and Z runs.
 */

/** Each line is an offset, the machine code, and what that says. */
const LISTING = `
  ; Set up a stack, and the screen's memory.
  00: 31c0          xor ax, ax
  02: 8ed8          mov ds, ax
  04: 8ed0          mov ss, ax
  06: bc0070        mov sp, 0x7000
  09: 6800a0        push 0xa000
  0c: 07            pop es
  ; Write the ports that PORTS lists.
  0d: be0002        mov si, 0x200
  10: 2e8b0c        mov cx, cs:[si]
  13: 83c602        add si, 0x2
  16: 2e8b14        mov dx, cs:[si]
  19: 2e8b4402      mov ax, cs:[si+0x2]
  1d: 83c604        add si, 0x4
  20: 80fe01        cmp dh, 0x1
  23: 7503          jne 0x28
  25: ef            out dx, ax
  26: eb01          jmp 0x29
  28: ee            out dx, al
  29: e2eb          loop 0x16
  ; The timer's interrupt only wakes the processor.
  2b: c7062000f500  mov 0x20, 0xf5
  31: 8c0e2200      mov 0x22, cs
  35: c70600069b5a  mov 0x600, 0x5a9b
  3b: c7060206e05a  mov 0x602, 0x5ae0
  41: c606040600    mov byte 0x604, 0x0
  46: fb            sti
  ; Each tick: keep a byte for each key that is down, from 0x500 on.
  47: f4            hlt
  48: e464          in al, 0x64
  4a: a801          test al, 0x1
  4c: 7413          je 0x61
  4e: e460          in al, 0x60
  50: 0fb6d8        movzx bx, al
  53: 80e37f        and bl, 0x7f
  56: f6d0          not al
  58: c0e807        shr al, 0x7
  5b: 88870005      mov byte [bx+0x500], al
  5f: ebe7          jmp 0x48
  ; Rub the hero out, and move it by the arrows. Z doubles the step.
  61: 8b3e0006      mov di, 0x600
  65: b000          mov al, 0x0
  67: e87900        call 0xe3
  6a: 0fb6065005    movzx ax, byte 0x550
  6f: 0fb61e4805    movzx bx, byte 0x548
  74: 29d8          sub ax, bx
  76: 69c04001      imul ax, ax, 0x140
  7a: 8a1e4d05      mov bl, byte 0x54d
  7e: 01d8          add ax, bx
  80: 8a1e4b05      mov bl, byte 0x54b
  84: 29d8          sub ax, bx
  86: 8a0e2c05      mov cl, byte 0x52c
  8a: d3e0          shl ax, cl
  8c: 01f8          add ax, di
  8e: 3d00e1        cmp ax, 0xe100
  91: 7302          jae 0x95
  93: 89c7          mov di, ax
  95: 893e0006      mov 0x600, di
  ; Draw the coin. If the hero covers its middle, score and move it.
  99: 89fe          mov si, di
  9b: 8b3e0206      mov di, 0x602
  9f: b002          mov al, 0x2
  a1: e83f00        call 0xe3
  a4: 87fe          xchg si, di
  a6: b001          mov al, 0x1
  a8: e83800        call 0xe3
  ab: 2680bc450602  cmp byte es:[si+0x645], 0x2
  b1: 7494          je 0x47
  b3: 89f7          mov di, si
  b5: b000          mov al, 0x0
  b7: e82900        call 0xe3
  ba: 81eedd56      sub si, 0x56dd
  be: 7304          jae 0xc4
  c0: 81c600e1      add si, 0xe100
  c4: 89360206      mov 0x602, si
  c8: 0fb63e0406    movzx di, byte 0x604
  cd: fe060406      inc byte 0x604
  d1: 83e70f        and di, 0xf
  d4: 6bff14        imul di, di, 0x14
  d7: 81c785ed      add di, 0xed85
  db: b003          mov al, 0x3
  dd: e80300        call 0xe3
  e0: e964ff        jmp 0x47
  ; Fill 10 by 10 pixels at di with the colour in al.
  e3: 60            pusha
  e4: ba0a00        mov dx, 0xa
  e7: b90a00        mov cx, 0xa
  ea: f3aa          rep stos byte es:[di], al
  ec: 81c73601      add di, 0x136
  f0: 4a            dec dx
  f1: 75f4          jne 0xe7
  f3: 61            popa
  f4: c3            ret
  f5: cf            iret
`;

/** Where the game keeps a byte for each scan code, its hero's pixel, and its score. */
export const MEMORY = { keys: 0x500, hero: 0x600, score: 0x604 };

type Write = readonly [port: number, value: number];
const toPort = (port: number, ...values: number[]) => values.map((value): Write => [port, value]);
const toDisplay = (index: number, value: number) => [
  ...toPort(0x1ce, index),
  ...toPort(0x1cf, value),
];

const PORTS = [
  // A display of 320 by 200 at eight bits, and its first four colours.
  ...[320, 200, 8, 1].flatMap((value, index) => toDisplay(index + 1, value)),
  ...toPort(0x3c8, 0),
  ...toPort(0x3c9, 4, 6, 14, 27, 56, 34, 63, 53, 23, 18, 20, 36),
  // Only the timer interrupts, 60 times a second, and needs no answer.
  ...toPort(0x20, 0x11),
  ...toPort(0x21, 8, 4, 3, 0xfe),
  ...toPort(0x43, 0x34),
  ...toPort(0x40, 0xae, 0x4d),
  // The keyboard is switched on.
  ...toPort(0x60, 0xf4),
];

export function createRom(): ArrayBuffer {
  const rom = new Uint8Array(0x10000);
  for (const [, offset, code] of LISTING.matchAll(/^ +(\w+): (\w+)/gm))
    rom.set(
      code!.match(/../g)!.map((byte) => parseInt(byte, 16)),
      parseInt(offset!, 16),
    );
  new Uint16Array(rom.buffer).set([PORTS.length, ...PORTS.flat()], 0x100);
  // The processor starts here, and jumps to the top of the listing.
  rom.set([0xea, 0, 0, 0, 0xf0], 0xfff0);
  return rom.buffer;
}
