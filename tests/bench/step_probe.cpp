#include "agent/open_project.h"
#include "probe.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace assay::bench {
namespace {

double timeSavedStep(Conversation& conversation, const QString& code)
{
    const double start = nowMs();
    must(conversation.runCode(u"python"_s, code));
    await(&conversation, &Conversation::finished);
    return nowMs() - start;
}

QJsonArray timeBareSteps(const Runtime& runtime, Project& project, const QString& code, int count)
{
    Kernel kernel(runtime,
        {Profile::standard(), must(project.runDir(u"no-tables"_s)),
            must(project.runDir(u"workspace"_s))});
    QObject::connect(&kernel, &Kernel::finished, &kernel, [](const StepResult& result) {
        require(result.status == StepResult::Status::Ok && !result.outputs.isEmpty(),
            u"A step gave no value. "_s + result.message);
    });
    QJsonArray times;
    for (int step = 0; step <= count; ++step) {
        const double start = nowMs();
        kernel.execute({code});
        await(&kernel, &Kernel::finished);
        times.append(nowMs() - start);
    }
    // That one started the kernel.
    times.removeFirst();
    return times;
}

} // namespace

QJsonObject timeSteps(const QJsonObject& job)
{
    Services services;
    const auto open = must(OpenProject::open(services, job[u"project"].toString()));
    Conversation& conversation = *must(open->newConversation(Profile::standard()));
    conversation.kernel().warmUp();
    await(&conversation.kernel(), &KernelSession::protectionChanged);

    const double first = timeSavedStep(conversation, job[u"first"].toString());
    const QString code = job[u"warm"].toString();
    const int count = job[u"count"].toInt();
    QJsonArray saved;
    for (int step = 0; step < count; ++step)
        saved.append(timeSavedStep(conversation, code));
    requireStepsWorked(conversation.transcript());
    return {{u"first"_s, first}, {u"saved"_s, saved},
        {u"bare"_s, timeBareSteps(must(services.runtime), open->project(), code, count)}};
}

} // namespace assay::bench
