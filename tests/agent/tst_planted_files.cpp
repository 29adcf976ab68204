#include "agent_suite.h"
#include "store/files.h"

using namespace Qt::StringLiterals;

namespace assay::test {

/// A step leaves links and special files where the app will look.
class PlantedFilesTest : public AgentSuite {
    Q_OBJECT

private slots:
    void areNeverFollowed()
    {
        begin(Sandbox::Real);
        QVERIFY(QDir().mkpath(m_dir->filePath(u"private"_s)));
        const QString canary = writeFile(m_dir->filePath(u"private/1.arrow"_s), "secret");
        // The kernel announces the file of a result as usual, and this swaps it first.
        run(uR"(
import os, shutil, socket
from assay_kernel.keeper import Keeper
kept, canary, keep = '.assay-results/1.arrow', '%1', Keeper.keep_frame
def swap(self, frame):
    number = keep(self, frame)
    plant()
    return number
Keeper.keep_frame = swap)"_s.arg(canary));
        const auto isCollected = [this](const QString& planting) {
            const QString shown
                = run(u"def plant(): %1\npd.DataFrame({'a': range(999)})"_s.arg(planting));
            const Step last = itemsOf(Item::Kind::Step).last().step;
            return shown.contains(u"999") ? !m_chat->resultPath(last, 0).isEmpty()
                                          : std::optional<bool>();
        };
        QCOMPARE(isCollected(u"pass"_s), true);
        for (const QString& planting :
            {u"os.remove(kept); os.symlink(canary, kept)"_s, u"os.remove(kept); os.mkfifo(kept)"_s,
                u"os.remove(kept); socket.socket(socket.AF_UNIX).bind(kept)"_s,
                u"shutil.rmtree('.assay-results'); "
                "os.symlink(os.path.dirname(canary), '.assay-results')"_s})
            QVERIFY2(isCollected(planting) == false, qPrintable(planting));

        run(u"os.symlink(canary, 'file'); os.mkfifo('pipe')"_s);
        const QString workspace = m_chat->kernel().workspaceDir();
        QVERIFY(QFile::exists(workspace + u"/.assay-results/1.arrow"_s));
        removeTree(workspace);
        QVERIFY(!QFileInfo::exists(workspace));
        QCOMPARE(QFileInfo(canary).size(), 6);
    }
};

} // namespace assay::test

using assay::test::PlantedFilesTest;
ASSAY_SUITE(PlantedFilesTest)
#include "tst_planted_files.moc"
