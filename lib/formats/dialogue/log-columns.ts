import { nameKey } from "../file-record";

const words = (names: string): string[] => names.split(" ");

/** Each list is in order of preference, for a file that has several of its names. */
export const logColumns = {
  text: words(
    "text utterance message messagetext messagebody messagecontent content body msg chattext utterancetext sentence line speech comment value dialogue dialog transcript 内容 內容 消息内容 聊天内容 对话内容 消息 訊息 文本 发言 话语 台词",
  ),
  speaker: words(
    "speaker speakername role speakerrole sender sendername from author authorname participant character actor party who sendertype authortype authorrole usertype sentby username name user agent speakerid senderid authorid userid direction 说话人 說話人 角色 发言人 发送者 发送人 发送方 身份",
  ),
  conversation: words(
    "conversationid convid convoid dialogueid dialogid sessionid chatid ticketid threadid caseid callid interactionid conversation conv convo session chat ticket thread dialogue dialog 会话id 会话编号 对话id 对话编号 会话 对话 工单号 工单",
  ),
  messages: words(
    "messages turns utterances conversation conversations dialogue dialog dialogues transcript chat log history original comments lines 对话 消息 消息列表",
  ),
  /** A row may hold a whole exchange instead: one of these, and then one of the next. */
  opening: words(
    "question query prompt instruction input context contextutterance customer customermessage customertext user usermessage client human request 问题 客户 用户 顾客 问",
  ),
  reply: words(
    "answer response reply output responseutterance agent agentmessage agentresponse agentreply agenttext assistant bot support completion 回答 回复 客服 答",
  ),
};

const known = new Set(Object.values(logColumns).flat());

/** A name can play several parts ("user" is a speaker or their words), so its part is settled by what stands beside it. */
export function logFieldsOf(names: string[]): (string | null)[] {
  return names.map(nameKey).map((key) => (known.has(key) ? key : null));
}
