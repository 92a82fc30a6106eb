import Layoutshot
import LayoutshotUIKit
import Testing

struct StackViewTests {
    /// The frames of views of 20 x 10, 40 x 30 and 80 x 20 in a row of 300 x 200, 10 apart.
    private func frames(_ change: @MainActor (UIStackView) -> Void) throws -> [CGRect] {
        var frames: [CGRect] = []
        try withRootView { root in
            let stack = UIStackView(
                arrangedSubviews: [SizedView.make(20, 10), .make(40, 30), .make(80, 20)] as [SizedView])
            stack.frame = root.bounds
            stack.spacing = 10
            root.addSubview(stack)
            root.layoutIfNeeded()
            change(stack)
            frames = stack.arrangedSubviews.map(\.solvedFrame)
        }
        return frames
    }

    private func columns(_ change: @MainActor (UIStackView) -> Void) throws -> [CGFloat] {
        try frames(change).flatMap { [$0.minX, $0.width] }
    }

    private func rows(_ change: @MainActor (UIStackView) -> Void) throws -> [CGFloat] {
        try frames(change).flatMap { [$0.minY, $0.height] }
    }

    @Test func everyDistribution() throws {
        expect(try columns { $0.distribution = .fill }, [0, 160, 170, 40, 220, 80])
        expect(try columns { $0.distribution = .fillEqually }, [0, 93.5, 103.5, 93, 206.5, 93.5])
        // Shares of 20 and 40 in 160, and the remainder.
        expect(try columns { $0.distribution = .fillProportionally }, [0, 37.5, 47.5, 75, 132.5, 167.5])
        expect(try columns { $0.distribution = .equalSpacing }, [0, 20, 100, 40, 220, 80])
        expect(try columns { $0.distribution = .equalCentering }, [0, 20, 115, 40, 220, 80])
    }

    @Test func everyAlignment() throws {
        expect(try rows { $0.alignment = .fill }, [0, 200, 0, 200, 0, 200])
        expect(try rows { $0.alignment = .top }, [0, 10, 0, 30, 0, 20])
        expect(try rows { $0.alignment = .center }, [95, 10, 85, 30, 90, 20])
        expect(try rows { $0.alignment = .bottom }, [190, 10, 170, 30, 180, 20])
        expect(try rows { $0.alignment = .firstBaseline }, [0, 10, 0, 30, 0, 20])
        expect(try rows { $0.alignment = .lastBaseline }, [190, 10, 170, 30, 180, 20])
    }

    @Test func theFirstViewShrinksUnlessPrioritiesSayOtherwise() throws {
        expect(try columns { $0.frame.size.width = 150 }, [0, 10, 20, 40, 70, 80])
        let weakened: [CGFloat] = try columns {
            $0.frame.size.width = 150
            $0.arrangedSubviews[2].setContentCompressionResistancePriority(.init(749), for: .horizontal)
        }
        expect(weakened, [0, 20, 30, 40, 80, 70])
    }

    @Test func hiddenViewsAndCustomSpacing() throws {
        expect(try columns { $0.arrangedSubviews[2].isHidden = true }, [0, 250, 260, 40, 300, 0])
        expect(try columns { $0.arrangedSubviews[0].isHidden = true }, [0, 0, 0, 210, 220, 80])
        let spaced: [CGFloat] = try columns {
            $0.setCustomSpacing(30, after: $0.arrangedSubviews[0])
            $0.arrangedSubviews[1].isHidden = true
        }
        expect(spaced, [0, 190, 205, 0, 220, 80])
        expect(try columns { $0.spacing = UIStackView.spacingUseSystem }, [0, 164, 172, 40, 220, 80])
        let fixed: [CGFloat] = try columns {
            $0.arrangedSubviews[1].widthAnchor.constraint(equalToConstant: 40).isActive = true
            $0.arrangedSubviews[1].isHidden = true
        }
        expect([fixed[1], fixed[4]], [210, 220])
    }

    @Test func marginsAndRightToLeft() throws {
        let mirrored: [CGFloat] = try columns {
            $0.semanticContentAttribute = .forceRightToLeft
            $0.directionalLayoutMargins = NSDirectionalEdgeInsets(top: 0, leading: 5, bottom: 0, trailing: 15)
            $0.isLayoutMarginsRelativeArrangement = true
        }
        expect(mirrored, [155, 140, 105, 40, 15, 80])
    }

    @Test func viewsComeAndGo() throws {
        expect(try columns { $0.arrangedSubviews[0].removeFromSuperview() }, [0, 210, 220, 80])
        expect(try columns { $0.insertArrangedSubview($0.arrangedSubviews[2], at: 0) }, [0, 220, 230, 20, 260, 40])
    }

    @Test func nestedStacksFitTheirContents() throws {
        try withRootView { _ in
            let row = UIStackView(arrangedSubviews: [SizedView.make(20, 10), SizedView.make(40, 30)])
            row.alignment = .center
            row.distribution = .equalSpacing
            row.spacing = 4
            let column = UIStackView(arrangedSubviews: [row, SizedView.make(50, 5)])
            column.axis = .vertical
            column.alignment = .trailing
            expect(column.systemLayoutSizeFitting(.zero), equals: CGSize(width: 64, height: 35))
            for view in row.arrangedSubviews { view.isHidden = true }
            expect(column.systemLayoutSizeFitting(.zero), equals: CGSize(width: 50, height: 5))
        }
    }
}
