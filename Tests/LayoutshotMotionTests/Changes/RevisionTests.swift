import LayoutshotLayout
import LayoutshotScene
import TestSupport
import Testing

@testable import LayoutshotMotion

struct RevisionTests {
    private let scene: Scene = .small(
        Section(id: "x", items: .letters("ABCDE")), Section(id: "y", items: .letters("FG")))

    private func letters(in scene: Scene) -> [String] {
        scene.sections.map { section in (0..<section.items.count).compactMap { section.items[$0]["id"] }.joined() }
    }

    private func path(_ section: Int, _ item: Int) -> ItemPath { ItemPath(section: section, item: item) }

    /// Any rearrangement can be written as a batch, which must then give that rearrangement.
    @Test func aBatchLeadsToTheContentThatItsIndexesDescribe() throws {
        var random = SeededGenerator(seed: 3)
        for _ in 0..<200 {
            var update = BatchUpdate()
            var wanted: [[Character]] = [[], []]
            var sources: [Character: ItemPath] = [:]
            for (section, row) in letters(in: scene).enumerated() {
                for (item, letter) in row.enumerated() {
                    switch Int.random(in: 0..<4, using: &random) {
                    case 0: update.deletions.append(path(section, item))
                    case 1: sources[letter] = path(section, item)
                    default: wanted[section].append(letter)
                    }
                }
            }
            let arrivals: [Character] = sources.keys.sorted() + "xyz".prefix(.random(in: 0...3, using: &random))
            for letter in arrivals {
                let section: Int = .random(in: 0...1, using: &random)
                wanted[section].insert(letter, at: .random(in: 0...wanted[section].count, using: &random))
            }
            for letter in arrivals.shuffled(using: &random) {
                let section: Int = wanted[0].contains(letter) ? 0 : 1
                let place: ItemPath = path(section, wanted[section].firstIndex(of: letter) ?? -1)
                if let source = sources[letter] {
                    update.moves.append(BatchUpdate.Move(from: source, to: place))
                } else {
                    update.insertions.append(BatchUpdate.Insertion(["id": String(letter)], at: place))
                }
            }
            #expect(try letters(in: Revision(of: scene, by: update).scene) == wanted.map { String($0) })
        }
    }

    @Test func anImpossibleUpdateShowsItsArithmetic() {
        let cases: [(update: BatchUpdate, message: String)] = [
            (
                BatchUpdate(delete: [path(0, 5)]),
                "cannot delete item 5 of section 'x', which has 5 items before the update"
            ),
            (BatchUpdate(delete: [path(0, -1)]), "old indexes, here 0 to 4"),
            (BatchUpdate(delete: [path(0, 1), path(0, 1)]), "already deletes or moves"),
            (
                BatchUpdate(delete: [path(0, 0), path(0, 1)], insert: [.init(at: path(0, 4))]),
                "cannot insert at item 4 of section 'x', which has 5 - 2 deleted + 1 inserted = 4 items after the update"
            ),
            (
                BatchUpdate(move: [.init(from: path(0, 0), to: path(1, 3))]),
                "2 - 0 deleted + 0 inserted - 0 moved out + 1 moved in = 3"
            ),
            (
                BatchUpdate(insert: [.init(at: path(1, 0))], move: [.init(from: path(0, 0), to: path(1, 0))]),
                "already puts another item"
            ),
            (BatchUpdate(insert: [.init(at: ItemPath(section: "x", item: "B"))]), "'B' is not an index"),
            (BatchUpdate(delete: [path(2, 0)]), "there is no section '2'"),
        ]
        for (update, message) in cases {
            let text: String = failure { try Revision(of: scene, by: update) }
            #expect(text.contains(message), "\(text)")
        }
    }

    @Test func newContentIsDiffedByID() {
        let revision = Revision(
            of: scene,
            applying: [
                Section(id: "new", items: 1), Section(id: "x", items: .letters("AZCFE")),
                Section(id: "y", items: .letters("G")),
            ])
        func place(_ section: Int, _ item: Int? = nil) -> UpdateItem.Place {
            UpdateItem.Place(section: section, item: item)
        }
        let wanted: Set<UpdateItem> = [
            UpdateItem(after: place(0)), UpdateItem(before: place(0, 1)), UpdateItem(before: place(0, 3)),
            UpdateItem(after: place(1, 1)),
            UpdateItem(before: place(1, 0), after: place(1, 3)),
        ]
        #expect(Set(revision.items()) == wanted)
        #expect(revision.renames == [scene.identity(section: 1, item: 0): revision.scene.identity(section: 1, item: 3)])
    }
}
