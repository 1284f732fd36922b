import { rows, type Table } from '../table.ts'

export const translation: Table[] = [
  {
    from: ['next-intl', 'i18next', 'react-i18next', 'next-i18next', 'vue-i18n', 'react-intl', '@lingui'],
    makesError: rows('t formatMessage getTranslations()() useTranslations()()'),
  },
]
