import type { JumpCatalogue, JumpWords, Thing } from '../jumps.js';
import { q } from './grammar.js';

/** With its measure word, what a player does there, and where a piece lands. */
type Noun = readonly [name: string, measure: string, follow: string, at: string];

const THINGS: Readonly<Record<Thing, Noun>> = {
  snake: ['蛇', '条', '滑到蛇尾', '蛇头'],
  ladder: ['梯子', '架', '爬到梯子顶端', '梯子底端'],
  blackHole: ['黑洞', '个', '掉到黑洞的出口', '黑洞上'],
  rocket: ['火箭', '枚', '乘火箭飞到航线的尽头', '火箭上'],
  octopus: ['章鱼', '只', '滑到长触手的末端', '章鱼上'],
  dolphin: ['海豚', '只', '跟着海豚游到气泡的尽头', '海豚上'],
  crocodile: ['鳄鱼', '条', '顺着河逃到尽头', '鳄鱼上'],
  vine: ['藤蔓', '根', '爬到顶端的花朵', '藤蔓底端'],
  sledge: ['雪橇', '架', '滑到雪道的尽头', '雪橇上'],
  skiLift: ['缆车', '条', '乘缆车到顶端', '缆车起点'],
};

const CLASSIC: Partial<Record<Thing, Partial<JumpWords>>> = {
  snake: { key: '沿蛇滑到', met: '遇到蛇了！', from: '蛇头', to: '蛇尾' },
  ladder: {
    key: '沿梯子爬到',
    from: '梯子底端',
    to: '梯子顶端',
    rule: '停在梯子底端，就爬到顶端。',
    caption: '停在梯子底端，就爬到顶端。',
  },
};

/** `noun` is its name as it stands in a sentence. */
function wordsOf([noun, measure, follow, at]: Noun, name = noun): JumpWords {
  return {
    name,
    several: name,
    listed: `${name}：`,
    noun: () => measure + noun,
    key: `${name}通往`,
    met: `遇到${noun}！`,
    removed: `这${measure}${noun}永远消失了。`,
    from: `${noun}的起点`,
    to: `${noun}的终点`,
    follow: `${follow}。`,
    remove: `这${measure}${noun}在这一局中不再出现。`,
    lead: `停在${at}时：`,
    rule: `停在${at}，就${follow}。`,
    captionLead: `停在${at}时：`,
    caption: `停在${at}，就${follow}。`,
    where: (list) => `${name}：${list.join('、')}。`,
    many: (count) => `${noun}共有${count}处。`,
  };
}

export const jumps: JumpCatalogue = {
  of: (thing) => ({ ...wordsOf(THINGS[thing]), ...CLASSIC[thing] }),
  labelled: (label, sort) =>
    wordsOf([q(label), '处', `${sort === 'snake' ? '后退' : '前进'}到另一端`, `${q(label)}上`], label),
  classic: {
    heading: '蛇和梯子',
    from: '蛇或梯子的这一端',
    to: '蛇或梯子的另一端',
    distinct: '蛇和梯子的长度各不相同。',
    diagonal: '每条蛇、每架梯子都跨一行一列。',
  },
  pair: ({ name: down }, { name: up }) => ({
    heading: `${down}和${up}`,
    from: `${down}或${up}的起点`,
    to: `${down}或${up}的终点`,
    distinct: `${down}和${up}跨过的距离各不相同。`,
    diagonal: `${down}和${up}都跨一行一列。`,
  }),
};
