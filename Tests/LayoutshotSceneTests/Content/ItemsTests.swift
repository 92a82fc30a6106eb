import LayoutshotScene
import TestSupport
import Testing

@Suite struct ItemsTests {
    @Test func givesRepeatsASuffix() {
        let items = Items(cycle: [["id": "a"], "untitled", ["id": "a"]], count: 10_000_000)
        #expect((0..<6).map { items.id(at: $0).description } == ["a", "1", "a~2", "a~3", "4", "a~4"])
        #expect(items.index(named: "a~4") == 5)
        #expect(items[9_999_997]["title"] == "untitled")
    }

    @Test func triesAnIdBeforeAnIndex() {
        let items: Items = [["id": "1"], ["id": "x"], [:]]
        #expect(["1", "2", "x", "3", "y"].map(items.index(named:)) == [0, 2, 1, nil, nil])
    }

    @Test(arguments: 0..<20)
    func editsLikeAnArrayAndKeepsIds(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        var items = Items(cycle: [["id": "a", "title": "A"], "B"], count: seed % 7)
        var model: [(id: ItemID, record: Record)] = (0..<items.count).map { (items.id(at: $0), items[$0]) }
        var everUsed: [ItemID] = model.map(\.id)
        for step in 0..<40 {
            let index: Int = .random(in: 0...model.count, using: &random)
            if index == model.count || step.isMultiple(of: 3) {
                let record: Record = step.isMultiple(of: 2) ? ["id": "a", "title": "\(step)"] : ["title": "\(step)"]
                try items.insert(record, at: index)
                model.insert((items.id(at: index), record), at: index)
                everUsed.append(items.id(at: index))
            } else if step % 3 == 1 {
                try items.remove(at: index)
                #expect(items.index(of: model.remove(at: index).id) == nil)
            } else {
                let target: Int = .random(in: model.indices, using: &random)
                try items.move(from: index, to: target)
                model.insert(model.remove(at: index), at: target)
            }
        }
        #expect((0..<items.count).map { items[$0] } == model.map(\.record))
        #expect(model.map { items.index(of: $0.id) } == Array(model.indices))
        #expect(Set(everUsed).count == everUsed.count)
    }

    @Test func refusesAnEditOutsideTheItems() {
        var items: Items = 2
        #expect(failure { try items.remove(at: 2) }.contains("cannot delete item 2"))
        #expect(failure { try items.insert("x", at: -1) }.contains("cannot insert item -1"))
    }
}
