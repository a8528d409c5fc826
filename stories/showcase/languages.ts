import { ar } from 'react-game-input/locales/ar';
import { de } from 'react-game-input/locales/de';
import { en } from 'react-game-input/locales/en';
import { es } from 'react-game-input/locales/es';
import { fr } from 'react-game-input/locales/fr';
import { ja } from 'react-game-input/locales/ja';
import { ko } from 'react-game-input/locales/ko';
import { ptBR } from 'react-game-input/locales/pt-BR';
import { ru } from 'react-game-input/locales/ru';
import { zhHans } from 'react-game-input/locales/zh-Hans';

/** The game's own words, by the name of an action or the id of a map. A model translated them. */
// prettier-ignore
export const LANGUAGES = {
  en: { name: 'English', language: 'Language', locale: en, words: {} },
  de: { name: 'Deutsch', language: 'Sprache', locale: de, words: {
    solo: 'Kanone', move: 'Bewegen', fire: 'Feuern', nova: 'Nova', menu: 'Spiel',
    pause: 'Pause', flight: 'Freiflug', thrust: 'Fliegen', look: 'Umsehen', zoom: 'Zoomen',
    wheel: 'Zoom per Mausrad', pinch: 'Zoom mit zwei Fingern', leave: 'Verlassen',
  } },
  es: { name: 'Español', language: 'Idioma', locale: es, words: {
    solo: 'Cañón', move: 'Moverse', fire: 'Disparar', nova: 'Nova', menu: 'Juego',
    pause: 'Pausa', flight: 'Vuelo libre', thrust: 'Volar', look: 'Mirar', zoom: 'Zoom',
    wheel: 'Zoom con la rueda', pinch: 'Zoom con dos dedos', leave: 'Salir',
  } },
  fr: { name: 'Français', language: 'Langue', locale: fr, words: {
    solo: 'Canon', move: 'Se déplacer', fire: 'Tirer', nova: 'Nova', menu: 'Jeu',
    pause: 'Pause', flight: 'Vol libre', thrust: 'Voler', look: 'Regarder', zoom: 'Zoom',
    wheel: 'Zoom à la molette', pinch: 'Zoom à deux doigts', leave: 'Quitter',
  } },
  ptBR: { name: 'Português', language: 'Idioma', locale: ptBR, words: {
    solo: 'Canhão', move: 'Mover', fire: 'Atirar', nova: 'Nova', menu: 'Jogo',
    pause: 'Pausar', flight: 'Voo livre', thrust: 'Voar', look: 'Olhar', zoom: 'Zoom',
    wheel: 'Zoom com a roda', pinch: 'Zoom com dois dedos', leave: 'Sair',
  } },
  ru: { name: 'Русский', language: 'Язык', locale: ru, words: {
    solo: 'Пушка', move: 'Движение', fire: 'Огонь', nova: 'Нова', menu: 'Игра',
    pause: 'Пауза', flight: 'Свободный полёт', thrust: 'Полёт', look: 'Обзор', zoom: 'Масштаб',
    wheel: 'Масштаб колесом', pinch: 'Масштаб щипком', leave: 'Выйти',
  } },
  ja: { name: '日本語', language: '言語', locale: ja, words: {
    solo: '砲台', move: '移動', fire: 'ショット', nova: 'ノヴァ', menu: 'ゲーム',
    pause: 'ポーズ', flight: 'フリーフライト', thrust: '飛行', look: '視点', zoom: 'ズーム',
    wheel: 'ホイールでズーム', pinch: 'ピンチでズーム', leave: 'やめる',
  } },
  ko: { name: '한국어', language: '언어', locale: ko, words: {
    solo: '대포', move: '이동', fire: '발사', nova: '노바', menu: '게임',
    pause: '일시 정지', flight: '자유 비행', thrust: '비행', look: '둘러보기', zoom: '확대/축소',
    wheel: '휠로 확대/축소', pinch: '핀치로 확대/축소', leave: '나가기',
  } },
  zhHans: { name: '简体中文', language: '语言', locale: zhHans, words: {
    solo: '炮台', move: '移动', fire: '开火', nova: '新星', menu: '游戏',
    pause: '暂停', flight: '自由飞行', thrust: '飞行', look: '视角', zoom: '缩放',
    wheel: '滚轮缩放', pinch: '捏合缩放', leave: '离开',
  } },
  ar: { name: 'العربية', language: 'اللغة', locale: ar, words: {
    solo: 'المدفع', move: 'تحرّك', fire: 'إطلاق', nova: 'نوفا', menu: 'اللعبة',
    pause: 'إيقاف مؤقت', flight: 'طيران حر', thrust: 'طيران', look: 'نظر', zoom: 'تكبير',
    wheel: 'تكبير بالعجلة', pinch: 'تكبير بالقرص', leave: 'مغادرة',
  } },
};

export type Language = keyof typeof LANGUAGES;

/** For `labels`, whose keys are such as `maps.solo` and `solo.fire`. Two players share one's words. */
export function labelsIn(language: Language) {
  const words: Record<string, string | undefined> = LANGUAGES[language].words;
  return (key: string) => words[key.replace('duo', 'solo').split('.')[1]!];
}
