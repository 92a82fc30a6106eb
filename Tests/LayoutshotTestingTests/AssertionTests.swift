import Foundation
import LayoutshotTesting
import Synchronization
import TestSupport
import Testing

/// Six rows on a screen of 100 x 200 points.
func makeRows(height: CGFloat = 50) -> Scene {
    let layout = SectionLayout(group: .vertical(height: .absolute(height), subitems: [.item()]))
    return Scene(device: Device(width: 100, height: 200, scale: 1), sections: [Section(items: 6, layout: layout)])
}

extension SnapshotOptions {
    /// Keeps a test in `folder`, and away from the variables of the machine that runs it.
    init(in folder: ScratchFolder, record: RecordMode? = nil, environment: [String: String] = [:]) {
        self.init(record: record, snapshotsFolder: folder["references"].path, reportFolder: folder["report"].path)
        self.environment = environment
    }
}

struct AssertionTests {
    private let folder: ScratchFolder

    init() throws {
        folder = try ScratchFolder()
    }

    /// The failures that `work` records.
    private func failures(of work: () throws -> Void) -> [(text: String, line: Int?)] {
        let found = Mutex<[(text: String, line: Int?)]>([])
        try? withKnownIssue(isIntermittent: true) {
            try work()
        } matching: { issue in
            found.withLock { $0.append((issue.comments.map(\.rawValue).joined(), issue.sourceLocation?.line)) }
            return true
        }
        return found.withLock { $0 }
    }

    private func files(in name: String) -> [String] {
        ((try? FileManager.default.subpathsOfDirectory(atPath: folder[name].path)) ?? []).filter { $0.contains(".") }
            .sorted()
    }

    @Test func recordsFailsAndThenPasses() {
        let options = SnapshotOptions(in: folder)
        #expect(failures { assertSnapshots(of: makeRows(), offsets: [20], options: options) }.map(\.line) == [#line])
        assertSnapshots(of: makeRows(), offsets: [20], options: options)
        let name: String = "LayoutshotTestingTests/AssertionTests/recordsFailsAndThenPasses/100x200_20"
        #expect(files(in: "references") == ["\(name).png", "\(name).txt"])
        #expect(files(in: "report") == ["index.html", "junit.xml", "results.json", "summary.md"])
    }

    @Test func explainsAFailureAndLeavesACandidate() throws {
        let before: Scene = makeRows().with { $0.snapshots = [SnapshotMatrix(offsets: [.top])] }
        let name: String = "LayoutshotTestingTests/AssertionTests/explainsAFailureAndLeavesACandidate"
        #expect(try before.verifySnapshots(named: name, options: SnapshotOptions(in: folder, record: .all)).passes)
        let text: String = failures {
            assertSnapshots(of: makeRows(height: 51), offsets: [.top], options: SnapshotOptions(in: folder))
        }.map(\.text).joined()
        #expect(
            text.contains("items 0–3 moved up to 3 pt down, and became 1 pt taller")
                && text.contains("100x200_top.difference.png"),
            "\(text)")
        #expect(text.contains("layoutshot accept \(name)/100x200_top --report \(folder["report"].path)"))
        #expect(
            try ReportFolder(folder["report"].path).accept([], into: ReferenceStore(folder["references"].path)).count
                == 1)
        assertSnapshots(of: makeRows(height: 51), offsets: [.top], options: SnapshotOptions(in: folder))
    }

    @Test func anAssertionThatCannotRunLeavesNoOlderCandidate() throws {
        let options = SnapshotOptions(in: folder, record: .never)
        #expect(try !makeRows().verifySnapshots(named: "rows", options: options).passes)
        #expect(files(in: "report/files").count == 4)
        #expect(throws: LayoutshotError.self) {
            try makeRows(height: -1).verifySnapshots(named: "rows", options: options)
        }
        #expect(files(in: "report/files") == [])
    }

    @Test func twoScenesCannotShareAName() {
        withSnapshotOptions(SnapshotOptions(in: folder, record: .all)) {
            assertSnapshots(of: makeRows(), offsets: [0])
            let before: [String] = files(in: "references")
            #expect(
                failures { assertSnapshots(of: makeRows(height: 60), offsets: [0]) }.map(\.text).joined().contains(
                    "its own 'named:'"))
            assertSnapshots(of: makeRows(height: 60), named: "../tall", offsets: [0])
            #expect(files(in: "references").filter { $0.hasSuffix(".png") }.count == 2 && before.count == 2)
        }
    }

    @Test func mistakesFailTheTest() {
        let options = SnapshotOptions(in: folder, record: .all)
        let texts: [String] = failures {
            assertSnapshots(of: makeRows(), offsets: [], options: options)
            assertSnapshots(of: makeRows(), offsets: [999], options: options)
            assertSnapshots(
                of: makeRows().with { $0.snapshots = [SnapshotMatrix(tolerance: SnapshotTolerance(deltaE: .nan))] },
                options: options)
            assertSnapshots(of: try Scene(parsing: "sectons: []"), options: options)
        }.map(\.text)
        #expect(
            texts.count == 4
                && zip(texts, ["empty list", "past the end", "'deltaE' is nan", "unknown key"]).allSatisfy {
                    $0.contains($1)
                }, "\(texts)")
    }

    @Test(.snapshots(record: .all)) func aTraitSetsTheModeExceptInCI() {
        #expect(
            failures { assertSnapshots(of: makeRows(), options: SnapshotOptions(in: folder, environment: ["CI": "1"])) }
                .count == 2)
        #expect(files(in: "references").isEmpty)
        assertSnapshots(of: makeRows(), options: SnapshotOptions(in: folder))
        #expect(files(in: "references").count == 4)
    }

    @Test func assertionsInParallelShareOneReport() async throws {
        let options = SnapshotOptions(in: folder, record: .never)
        await withTaskGroup(of: Void.self) { group in
            for height in 50..<58 {
                group.addTask {
                    _ = failures {
                        assertSnapshots(
                            of: makeRows(height: CGFloat(height)), named: "\(height)", offsets: [0], options: options)
                    }
                }
            }
        }
        #expect(try ReportFolder(folder["report"].path).read().summary == "8 missing")
    }

    @MainActor @Test func aMainActorLayoutStaysOnItsThread() {
        let scene = Scene(
            device: Device(width: 100, height: 200), layout: .custom { _ in MainActorLayout() },
            sections: [Section(items: 1)])
        assertSnapshots(of: scene, offsets: [0, 50, 100], options: SnapshotOptions(in: folder, record: .all))
        assertSnapshots(of: scene, offsets: [0, 50, 100], options: SnapshotOptions(in: folder, record: .never))
        #expect(files(in: "references").count == 6)
    }
}

/// Ends the process if it is asked on any other thread.
private struct MainActorLayout: Layout, Placement {
    let contentSize = CGSize(width: 100, height: 400)

    func placement(in context: LayoutContext) -> any Placement { self }

    func elements(in rect: CGRect, viewport: Viewport) -> [LayoutElement] {
        MainActor.assumeIsolated {
            [LayoutElement(.cell(section: 0, item: 0), frame: CGRect(x: 0, y: 120, width: 50, height: 50))]
        }
    }
}
