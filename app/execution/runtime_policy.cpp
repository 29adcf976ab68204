#include "execution/runtime_policy.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace assay {

QJsonObject runtimePolicy(
    const Runtime& runtime, const QStringList& entry, const QStringList& readOnlyDirs)
{
    const QStringList command{runtime.python, u"-I"_s, u"-B"_s, runtime.pythonDir + u"/run.py"_s};
    return {{u"command"_s, QJsonArray::fromStringList(command + entry)},
        {u"read_only"_s, QJsonArray::fromStringList(runtime.readablePaths() + readOnlyDirs)},
        {u"bubblewrap"_s, runtime.bubblewrap},
        {u"systemd"_s,
            QJsonObject{{u"busctl"_s, runtime.busctl}, {u"session_dir"_s, runtime.sessionDir},
                {u"cgroup_root"_s, runtime.cgroupRoot}}}};
}

} // namespace assay
