import Layoutshot
import LayoutshotUIKit
import Testing

struct ConstraintProblemTests {
    @Test func aConflictListsItsConstraintsWithTheirLines() throws {
        var line: Int = 0
        let warnings: [Diagnostic] = try autoLayoutWarnings { root in
            let view: UIView = root.addSized(name: "photo")
            root.constrain("|[v]", "V:|[v(20)]", views: ["v": view])
            line = #line
            view.widthAnchor.constraint(equalToConstant: 40).isActive = true
            view.widthAnchor.constraint(equalTo: root.widthAnchor, multiplier: 0.5, constant: -1).isActive = true
            expect(view.solvedFrame.width, equals: 40)
        }
        let broken: String = "photo.width == 0.5 * root.width - 1 (ConstraintProblemTests.swift:\(line + 2))"
        expect(warnings.map(\.rule), equals: ["conflicting-constraints"])
        expect(
            warnings.first?.message,
            equals: "constraints in root conflict: root.width == 300 (given); photo.width == 40 "
                + "(ConstraintProblemTests.swift:\(line + 1)); \(broken). Broken here: \(broken)")
    }

    @Test func aRequiredIntrinsicSizeIsWhatBreaks() throws {
        let warnings: [Diagnostic] = try autoLayoutWarnings { root in
            let view: UIView = root.addSized(400, 20, name: "chip")
            view.setContentCompressionResistancePriority(.required, for: .horizontal)
            root.constrain("|-16-[v]-16-|", "V:|[v]", views: ["v": view])
            expect(view.solvedFrame, 16, 0, 268, 20)
        }
        expect(warnings.first?.message.hasSuffix("Broken here: chip.width == 400 (its content)"), equals: true)
    }

    @Test func aForgottenAutoresizingMaskIsPointedOut() throws {
        let warnings: [Diagnostic] = try autoLayoutWarnings { root in
            let view: UIView = root.addSized(name: "title")
            view.pinEdges(to: root, inset: 8)
            view.translatesAutoresizingMaskIntoConstraints = true
            expect(view.solvedFrame, 0, 0, 0, 0)
        }
        expect(warnings.first?.hint, equals: "set translatesAutoresizingMaskIntoConstraints to false on title")
    }

    @Test func aRootWithNoSizeYetAndAMissOfUnderAPixelAreQuiet() throws {
        try withRootView { root in
            root.addSized().pinEdges(to: root, inset: 8)
            root.frame.size = .zero
            root.layoutIfNeeded()
            root.frame.size = CGSize(width: 50, height: 50)
            root.subviews[0].heightAnchor.constraint(equalToConstant: 34.2).isActive = true
        }
    }

    @Test func anAmbiguousViewIsNamedOnlyIfItShows() throws {
        func warnings(_ change: @MainActor (UIView) -> Void) throws -> [String] {
            try autoLayoutWarnings { root in
                let view: UIView = root.addSized(name: "dot")
                root.constrain("V:|[v(9)]", "[v(9)]", views: ["v": view])
                view.backgroundColor = .red
                change(view)
                expect(view.hasAmbiguousLayout, equals: true)
            }.map(\.message)
        }
        expect(
            try warnings { _ in },
            equals: [
                "constraints do not settle the horizontal position of dot in root, so a phone may place it differently"
            ])
        expect(try warnings { $0.isHidden = true }, equals: [])
        expect(try warnings { $0.backgroundColor = .clear }, equals: [])
    }

    @Test func aTieOutsideAStackIsAmbiguous() throws {
        let warnings: [Diagnostic] = try autoLayoutWarnings { root in
            root.constrain("|[a][b]|", "V:|[a]", "V:|[b]", views: ["a": root.addSized(9, 9), "b": root.addSized(9, 9)])
        }
        expect(warnings.first?.rule, equals: "ambiguous-layout")
    }

    @Test func whatUIKitRaisesOnIsAnError() {
        func refuses(_ text: String, _ work: @MainActor (UIView, UIView) -> Void) {
            expectError("invalid-constraint", saying: text) { try autoLayoutWarnings { work($0, $0.addSized()) } }
        }
        refuses("no common ancestor") { root, _ in
            UIView().topAnchor.constraint(equalTo: root.topAnchor).isActive = true
        }
        refuses("does not contain") { $1.addConstraint($1.topAnchor.constraint(equalTo: $0.topAnchor)) }
        refuses("not finite") { $1.widthAnchor.constraint(equalToConstant: .nan).isActive = true }
        refuses("mixes leading") { $1.leadingAnchor.constraint(equalTo: $0.leftAnchor).isActive = true }
        refuses("priority") { root, view in
            view.pinEdges(to: root)
            root.constraints[0].priority = UILayoutPriority(1001)
        }
        refuses("do not pair") {
            NSLayoutConstraint(
                item: $1, attribute: .top, relatedBy: .equal, toItem: $0, attribute: .left, multiplier: 1, constant: 0
            ).isActive = true
        }
        refuses("expected ']' at character 4") { $0.constrain("|[v|", views: ["v": $1]) }
        refuses("'w' is not a view") { $0.constrain("[w]", views: ["v": $1]) }
        refuses("'gap' is not a number") { $0.constrain("|-gap-[v]", views: ["v": $1]) }
        refuses("no place 1") { UIStackView().insertArrangedSubview($1, at: 1) }
    }
}
