import fc from "fast-check";
import { expect, test } from "vitest";
import { mask, maskTurns } from "./mask";

test.for([
  ["Write to Jo.O'Neil+shop@mail.example.co.uk.", "Write to [email]."],
  ["邮箱是ｌｉ＠ｅｘａｍｐｌｅ．ｃｎ，谢谢", "邮箱是[email]，谢谢"],
  ["我的邮箱是12345678@example.com请查收", "我的邮箱是[email]请查收"],
  ["it's jo at example dot com", "it's [email]"],
  ["Call (202) 555-0143 or 202.555.0188.", "Call [phone] or [phone]."],
  ["Call 555-0143, ext 12", "Call [phone], ext 12"],
  ["Ring +44 (0)20 7946 0958 by 5:30", "Ring [phone] by 5:30"],
  ["06.12.34.56.78 or 06 12 34 56 78", "[phone] or [phone]"],
  ["手机１３８－００１３－８０００，座机010-62345678。", "手机[phone]，座机[phone]。"],
  ["打13800138000元旦也行", "打[phone]元旦也行"],
  ["号码是一三八零零一三八零零零", "号码是[phone]"],
  ["电话20240315", "电话[phone]"],
  ["4111 1111 1111 1111, exp 12/27, CVV 123", "[card], exp 12/27, CVV [card]"],
  ["Amex 3782-822463-10005 on 2024-03-15", "Amex [card] on 2024-03-15"],
  ["卡号6222 0212 3456 7890 123", "卡号[card]"],
  ["IBAN GB82 WEST 1234 5698 7654 32 OR CASH", "IBAN [card] OR CASH"],
  ["4111,1111,1111,1111", "[card]"],
  ["DE89370400440532013000.", "[card]."],
  ["FR14 2004 1010 0505 0001 3M02 606", "[card]"],
  ["身份证11010519491231002X。另一张110105 19491231 0021", "身份证[id]。另一张[id]"],
  ["SSN 078-05-1120, passport E12345678, NI QQ 12 34 56 C", "SSN [id], passport [id], NI [id]"],
  ["It was $25 202-555-0143", "It was $25 [phone]"],
  ["It was $25 202 555 0143", "It was $25 [phone]"],
  ["2024-03-15 202-555-0143", "2024-03-15 [phone]"],
])("hides what is personal in %s", ([text, masked]) => {
  expect(mask(text)).toBe(masked);
});

test.for([
  "It costs $1,299.99, €1.234.567,89 or 12500000 dollars.",
  "From £1000-2000 up to 1 500 000 EUR, or 12345678.90 in all.",
  "一共１２９９９９９９元，优惠价¥12345678",
  "On 2024-03-15 at 10:30:45, 15/03/2024, 3.15.2024 or 20240315.",
  "2024年3月15日14:30，2019-2023年",
  "Open 0900-1700, 9.30-10.30 and 09:00-17:30.",
  "Room 101, flight BA2490, 3 of 12, pi is 3.1415926, meet me @ 5.30.",
  "By Dec 25 2024 9am, or 15 March 2024 10 at most. 价格是1299 2024年",
  "Sizes 10, 12, 14, 16, 18 - 20.",
])("leaves prices, dates and times in %s", (text) => {
  expect(mask(text)).toBe(text);
});

test("no digit of a phone, card or ID number is left, however it is spaced or typed", () => {
  const shapes = [
    "13# #### ####",
    "2## 5## ####",
    "4### #### #### ####",
    "62## #### #### #### ###",
    "### ## ####",
    "11#### 198#0#1# ####",
    "+49 3# #### ####",
  ];
  const typed = fc
    .tuple(
      fc.constantFrom(...shapes),
      fc.infiniteStream(fc.nat(9)),
      fc.constantFrom("", " ", "-", "\u00A0", "–", " - "),
      fc.boolean(),
    )
    .map(([shape, digits, gap, wide]) => {
      const number = shape.replace(/#/g, () => String(digits.next().value)).replaceAll(" ", gap);
      return wide ? number.replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit))) : number;
    });
  const around = fc.constantFrom(["It is ", ", thanks."], ["是", "。"], ["", ""], ["(", ")"], ["no.", "?"]);
  fc.assert(
    fc.property(typed, around, (number, [before, after]) => {
      expect(mask(before + number + after)).not.toMatch(/\p{Nd}/u);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test("speakers who go by their addresses stay apart", () => {
  const turns = ["a@example.org", "Agent", "13800138000", "a@example.org"].map((speaker) => ({
    speaker,
    text: "Hi",
    scene: 0,
  }));
  expect(maskTurns(turns).map(({ speaker }) => speaker)).toEqual([
    "Speaker 1",
    "Agent",
    "Speaker 2",
    "Speaker 1",
  ]);
});

test.each([
  ["电话 138，1234，5678", "电话 [phone]"],
  ["Call 415,555,0123 or 415_555_0123", "Call [phone] or [phone]"],
  ["My passport no. is: AB 123456", "My passport no. is: [id]"],
  ["DNI 12.345.678", "DNI [id]"],
  ["john.doe at gmail.com, john @ gmail. com, john@gmail,com", "[email], [email], [email]"],
  ["Look at example.com", "Look at example.com"],
])("%s is masked though it was typed loosely", (text, masked) => {
  expect(mask(text)).toBe(masked);
});
