import { Compass } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { isSignedIn, signOut, useNeedsToken } from '../api/session.js';
import { BatchStage } from '../batch/batch-stage.js';
import { ConversationPage } from '../conversation/conversation-page.js';
import { HistoryPage } from '../history/history-page.js';
import { Recent } from '../history/recent.js';
import { JobList } from '../jobs/job-list.js';
import { JobPage } from '../jobs/job-page.js';
import { NewPlan } from '../plans/new-plan.js';
import { PlanStage } from '../plans/plan-stage.js';
import { SpendPage } from '../spend/spend-page.js';
import { DesignStage } from '../studio/design-stage.js';
import { NewDesign } from '../studio/new-design.js';
import { Boundary } from '../ui/boundary.js';
import { Empty } from '../ui/states.js';
import { Frame } from './frame.js';
import { usePlace, type Place } from './location.js';
import { SignIn } from './sign-in.js';
import { SignedIn } from './signed-in.js';

const PARENTS = new Map([
  ['batches', 'studio'],
  ['spend', 'jobs'],
]);

export function App(): ReactNode {
  const place = usePlace();
  useEffect(() => {
    scrollTo(0, 0);
  }, [place.section, place.id]);
  if (useNeedsToken()) return <SignIn />;
  return (
    <Frame
      section={PARENTS.get(place.section) ?? place.section}
      user={<SignedIn />}
      onSignOut={isSignedIn() ? signOut : undefined}
      aside={<Recent current={place.id} />}
    >
      <Boundary key={`${place.section}/${place.id ?? ''}`}>
        <View {...place} />
      </Boundary>
    </Frame>
  );
}

export function View({ section, id, query }: Place): ReactNode {
  switch (section) {
    case 'studio':
      return id ? <ConversationPage id={id} noun="design" Stage={DesignStage} /> : <NewDesign />;
    case 'batches':
      return id ? <ConversationPage id={id} noun="batch" Stage={BatchStage} /> : <NewDesign />;
    case 'history':
      return <HistoryPage />;
    case 'spend':
      return <SpendPage />;
    case 'plans':
      return id ? <ConversationPage id={id} noun="plan" Stage={PlanStage} /> : <NewPlan />;
    case 'jobs':
      return id ? <JobPage id={id} /> : <JobList query={query} />;
    default:
      return (
        <Empty icon={<Compass />} title="There is no such page">
          <a href="#/studio">Go to the studio</a>
        </Empty>
      );
  }
}
