#include "core/tables/Table.h"

#include "core/base/Random.h"
#include "core/tables/Sheet.h"
#include "core/tables/TableStream.h"
#include "core/text/Text.h"
#include "tests/support/Support.h"

#include <QTemporaryDir>

using namespace refrain;
using namespace refrain::test;

class TableTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachKindOfCellHasItsForm()
    {
        Table table({"text", "=x", "number", "none"});
        table.addRow({"a, \"b\"", 12, Cell(0.125, 2), Cell(std::nullopt, 2)});
        table.addRow({"=1+1", -3, Cell(-1e-9, 6), Cell::exact(1e-5F)});
        table.addRow({QString("ñ;"), std::size_t(7), Cell(100, 0), {}});
        QCOMPARE(table.csv(),
                 "text,'=x,number,none\n\"a, \"\"b\"\"\",12,0.12,\n'=1+1,-3,0,9.99999975e-06\n\"ñ;\",7,100,\n");
        QCOMPARE(table.header() + Table(table).takeRows(), table.csv());
        table.takeRows();
        QCOMPARE(table.csv(), table.header());
    }

    void aRowOfTheWrongWidthIsRefused()
    {
        Table table({"a", "b"});
        QVERIFY_THROWS_EXCEPTION(std::logic_error, table.addRow({1}));
        QVERIFY_THROWS_EXCEPTION(std::logic_error, table.addRow({1, 2, 3}));
        table.addRow({1, 2});
        QCOMPARE(table.csv(), "a,b\n1,2\n");
    }

    void manyNumbersAtOnceEqualOneAtATime()
    {
        Random random(1);
        Table quick(numberedColumns("n", 40)), slow = quick;
        for (int row = 0; row < 200; ++row) {
            std::vector<float> numbers(40);
            for (float& number : numbers) {
                const auto digits = static_cast<double>(random.below(3) == 0 ? random.below(38) : 0);
                number = static_cast<float>(static_cast<double>(random.below(21) - 10) / 7 * std::pow(10, digits));
                slow.add(Cell(number, row % 7));
            }
            slow.endRow();
            quick.addNumbers(numbers, row % 7).endRow();
        }
        QCOMPARE(quick.csv(), slow.csv());
    }

    void bothReadersGiveBackWhatWasWritten()
    {
        Random random(2);
        const QString letters = "ab\"\",;\t\n=' ñ";
        Table table({"first", "second"});
        QStringList texts;
        for (int cell = 0; cell < 60'000; ++cell) { // Enough for rows to straddle the stream's blocks.
            QString text(30, 'x');
            for (Index count = random.below(8); count > 0; --count)
                text.prepend(letters[random.below(letters.size())]);
            table.add(texts.emplace_back(text.trimmed()));
            if (cell % 2 == 1)
                table.endRow();
        }
        const auto isHeader = [](const Header& header) { return header.has("second"); };
        QStringList whole, streamed;
        for (const Sheet sheet = findSheet(QString::fromUtf8(table.csv()), isHeader).value();
             const SheetRow& row : sheet.rows)
            whole << row.cells;
        const QTemporaryDir folder;
        writeFile(folder.filePath("t.csv"), table.csv());
        for (TableStream rows(folder.filePath("t.csv"), table.columns(), {}); rows.next();)
            streamed << rows.text(0) << rows.text(1);
        QVERIFY(whole == texts);
        QVERIFY(streamed == texts);
    }

    void aStrayQuotationMarkIsTextInAStreamToo()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("t.csv"), "name,n\n5\" call,1\n7\" call,2\n");
        QStringList names;
        for (TableStream rows(folder.filePath("t.csv"), {"name", "n"}, {}); rows.next();)
            names << rows.text(0);
        QCOMPARE(names, (QStringList{"5\" call", "7\" call"}));
    }
};

REFRAIN_TEST(TableTest)
#include "TableTest.moc"
