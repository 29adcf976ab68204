#include "cli/command.h"
#include "core/text.h"
#include "store/schema.h"
#include "store/sent_file.h"

#include <QJsonArray>

#include <cstdio>
#include <unistd.h>

using namespace Qt::StringLiterals;

namespace assay::cli {
namespace {

class SentCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(SentCommand)

public:
    void declare(QCommandLineParser& parser) override
    {
        parser.addOption({u"project"_s, tr("The project whose requests to list."), u"DIR"_s});
        parser.addOption({u"conversation"_s, tr("Only those of this conversation."), u"ID"_s});
        parser.addOption({u"search"_s, tr("Only those that hold this text."), u"TEXT"_s});
        parser.addOption({u"request"_s,
            tr("Print this request's body, byte for byte. The conversation is the latest unless "
               "one is given."),
            u"N"_s});
    }

    void start(const QCommandLineParser& parser) override
    {
        const auto done = check(parser)
                              .and_then([&] { return conversations(parser); })
                              .and_then([&](const QList<qint64>& ids) {
                                  return parser.isSet(u"request"_s) ? printBody(parser, ids)
                                                                    : printList(parser, ids);
                              });
        if (done)
            finish(Done);
        else
            fail(done.error());
    }

private:
    static Result<> check(const QCommandLineParser& parser)
    {
        if (parser.value(u"project"_s).isEmpty())
            return badInput(tr("--project is missing."));
        for (const QString& flag : {u"conversation"_s, u"request"_s}) {
            if (parser.isSet(flag) && parser.value(flag).toLongLong() < 1)
                return badInput(tr("--%1 takes a whole number from 1.").arg(flag));
        }
        if (parser.isSet(u"request"_s) && parser.isSet(u"search"_s))
            return badInput(tr("Give either --request or --search."));
        return {};
    }

    /// Those that have events, the latest last.
    static Result<QList<qint64>> conversations(const QCommandLineParser& parser)
    {
        const auto all = readProjectDatabase(parser.value(u"project"_s))
                             .and_then([](const ProjectReader& reader) {
                                 return reader.conversationsInUse();
                             });
        if (!all || !parser.isSet(u"conversation"_s))
            return all;
        const qint64 id = parser.value(u"conversation"_s).toLongLong();
        if (!all->contains(id))
            return badInput(tr("There is no conversation %1.").arg(id));
        return QList<qint64>{id};
    }

    static Result<> printBody(const QCommandLineParser& parser, const QList<qint64>& ids)
    {
        const qint64 id = ids.value(ids.size() - 1);
        const qint64 number = parser.value(u"request"_s).toLongLong();
        const SentFile file = SentFile::of(parser.value(u"project"_s), id);
        const auto body = file.body(number).map([](const SentBody& sent) { return sent.joined(); });
        if (!body)
            return errorOf(body);
        if (parser.isSet(u"json"_s)) {
            return file.list().map([&](const QList<SentRequest>& requests) {
                QJsonObject json = asJson(id, requests.value(number - 1));
                json[u"body"] = QString::fromUtf8(*body);
                printJson(json);
            });
        }
        print(QString::fromUtf8(*body) + (::isatty(::fileno(stdout)) != 0 ? u"\n"_s : QString()));
        return {};
    }

    static Result<> printList(const QCommandLineParser& parser, const QList<qint64>& ids)
    {
        QJsonArray list;
        QString text;
        for (const qint64 id : ids) {
            const auto requests
                = SentFile::of(parser.value(u"project"_s), id).list(parser.value(u"search"_s));
            if (!requests)
                return errorOf(requests);
            if (!requests->isEmpty())
                text += tr("Conversation %1").arg(id) + u'\n';
            for (const SentRequest& request : *requests) {
                list.append(asJson(id, request));
                text += u"  %1  %2  %3  %4\n"_s.arg(request.time.toUTC().toString(Qt::ISODate),
                    formatBytes(request.bytes).rightJustified(9), request.statusText(),
                    request.title());
            }
        }
        if (parser.isSet(u"json"_s))
            printJson({{u"requests"_s, list}});
        else
            print(list.isEmpty() ? tr("No request was found.") + u'\n' : text);
        return {};
    }

    static QJsonObject asJson(qint64 conversationId, const SentRequest& request)
    {
        return {{u"conversation"_s, conversationId}, {u"number"_s, request.number},
            {u"time"_s, request.time.toUTC().toString(Qt::ISODateWithMs)},
            {u"purpose"_s, request.purpose}, {u"attempt"_s, request.attempt},
            {u"head"_s, request.head}, {u"bytes"_s, request.bytes},
            {u"new_bytes"_s, request.newBytes}, {u"sha256"_s, request.sha256},
            {u"status"_s, request.status == 0 ? QJsonValue() : request.status}};
    }
};

} // namespace

std::unique_ptr<Command> makeSentCommand()
{
    return std::make_unique<SentCommand>();
}

} // namespace assay::cli
