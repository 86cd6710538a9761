"""Libraries that people ban by bare name. Any other needs the word "import", "library" or "package" beside it."""

import re

from attune_mcp.english.lexicon import word_set

# Each group stands under the words for all that it is used for. A ban "for" anything else is on some of its uses.
_BY_PURPOSE = {
    r"https?|api|rest|web|network\w*|requests?|fetch\w*|data": (
        "requests axios superagent node-fetch httpx aiohttp urllib urllib3"
    ),
    r"dates?|times?|datetimes?|time ?zones?": "moment dayjs date-fns luxon pytz pendulum dateutil",
    r"data|data ?frames?|tabular|tables|analysis": "pandas polars",
    r"logs?|logging|structured": "winston pino morgan loguru structlog logrus zap zerolog",
    r"tests?|testing|unit|e2e|end-to-end|browser|automation|assertions|mocks?|mocking": (
        "puppeteer playwright cypress selenium enzyme sinon chai testify gomock mockery nock supertest"
    ),
    r"state|global|client|app": "redux mobx zustand recoil jotai",
    r"css|styles?|styling|ui|components": "styled-components emotion bootstrap antd",
    r"web|https?|rest|apis?|servers?|services|backends?|routing": "express fastify koa flask django fastapi gin echo",
    r"database|db|sql|queries|orm|data": "sequelize typeorm prisma mongoose knex sqlalchemy psycopg2 gorm",
    r"validation|schemas?|input|data|models|forms?": "yup joi zod formik pydantic attrs marshmallow",
    r"clis?|command-line|arguments?|args": "argparse optparse typer click cobra yargs commander",
    r"plots?|plotting|charts?|graphs?|figures|visuali[sz]ations?": "matplotlib seaborn plotly altair bokeh",
    r"errors?": "anyhow thiserror",
    r"dom": "jquery",
}
_OF_MANY_USES = word_set("""lodash underscore ramda chalk pickle rxjs bluebird webpack numpy tensorflow keras
    beautifulsoup lxml lombok guava viper ioutil io/ioutil gorilla/mux tabulate tqdm colorama nodemailer dotenv
    classnames clsx immer swr react-icons""")

PURPOSES = {library: purpose for purpose, group in _BY_PURPOSE.items() for library in group.split()}
LIBRARIES = _OF_MANY_USES.union(PURPOSES)
ALSO_WORDS = word_set("requests express moment underscore bootstrap chalk pickle anyhow echo click emotion")


def names_a_rival(text: str, library: str) -> bool:
    """Beside "date-fns", "moment" is the library. So it is in a list with "lodash"."""
    text = text.lower()
    others = set(re.findall(r"[\w-]+", text)) - ALSO_WORDS
    is_listed = re.search(rf"(,| or) {library}\b|\b{library}(,| or) ", text) and not LIBRARIES.isdisjoint(others)
    return bool(is_listed) or (library in PURPOSES and PURPOSES[library] in map(PURPOSES.get, others))
